package org.igroteka.server.accounts;

import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.time.Duration;
import java.util.Base64;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.bouncycastle.crypto.generators.Argon2BytesGenerator;
import org.bouncycastle.crypto.params.Argon2Parameters;
import org.igroteka.play.accounts.Passwords;
import org.igroteka.server.base.Problem;
import org.jspecify.annotations.Nullable;

/** Argon2id, as PHC strings. Few hashes run at once, so that a flood of sign-ins leaves the games their cores and heap. */
final class PasswordHasher {
    private static final int PASSES = 2;
    private static final int SALT_BYTES = 16;
    private static final int HASH_BYTES = 32;
    private static final int MOST_RUNNING = 4;
    private static final int MOST_WAITING = 64;
    private static final Duration PATIENCE = Duration.ofSeconds(15);
    private static final Pattern PHC = Pattern.compile("\\$argon2id\\$v=19\\$m=(\\d+),t=(\\d+),p=1\\$(.+)\\$(.+)");

    private final SecureRandom random = new SecureRandom();
    private final Semaphore turns = new Semaphore(
            Math.max(1, Math.min(MOST_RUNNING, Runtime.getRuntime().availableProcessors() / 2)), true);
    private final int kibibytes;

    PasswordHasher(int kibibytes) {
        this.kibibytes = kibibytes;
    }

    static void requireAllowed(String password) {
        if (!Passwords.isAllowed(password)) {
            throw AccountError.BAD_PASSWORD.because(
                    "a password has " + Passwords.MIN_LENGTH + " to " + Passwords.MAX_LENGTH + " characters");
        }
    }

    /** Hashes a new password, or refuses one that is not allowed. */
    String hash(String password) {
        requireAllowed(password);
        byte[] salt = new byte[SALT_BYTES];
        random.nextBytes(salt);
        Base64.Encoder base64 = Base64.getEncoder().withoutPadding();
        return "$argon2id$v=19$m=" + kibibytes + ",t=" + PASSES + ",p=1$" + base64.encodeToString(salt) + "$"
                + base64.encodeToString(derive(password, salt, kibibytes, PASSES));
    }

    /** With no hash it does the same work, so that a wrong name takes as long as a wrong password. */
    boolean matches(String password, @Nullable String hash) {
        Matcher parts = PHC.matcher(String.valueOf(hash));
        if (!parts.matches()) {
            derive(password, new byte[SALT_BYTES], kibibytes, PASSES);
            return false;
        }
        Base64.Decoder base64 = Base64.getDecoder();
        byte[] derived = derive(
                password,
                base64.decode(parts.group(3)),
                Integer.parseInt(parts.group(1)),
                Integer.parseInt(parts.group(2)));
        return MessageDigest.isEqual(derived, base64.decode(parts.group(4)));
    }

    private byte[] derive(String password, byte[] salt, int memory, int passes) {
        awaitTurn();
        try {
            Argon2BytesGenerator generator = new Argon2BytesGenerator();
            generator.init(new Argon2Parameters.Builder(Argon2Parameters.ARGON2_id)
                    .withVersion(Argon2Parameters.ARGON2_VERSION_13)
                    .withMemoryAsKB(memory)
                    .withIterations(passes)
                    .withParallelism(1)
                    .withSalt(salt)
                    .build());
            byte[] hash = new byte[HASH_BYTES];
            generator.generateBytes(Passwords.normalise(password).getBytes(StandardCharsets.UTF_8), hash);
            return hash;
        } finally {
            turns.release();
        }
    }

    private void awaitTurn() {
        try {
            if (turns.getQueueLength() < MOST_WAITING && turns.tryAcquire(PATIENCE.toMillis(), TimeUnit.MILLISECONDS)) {
                return;
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        throw Problem.unavailable("too many people are signing in at once; try again");
    }
}
