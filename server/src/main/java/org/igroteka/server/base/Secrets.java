package org.igroteka.server.base;

import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.security.SecureRandom;
import java.util.Arrays;
import java.util.Base64;

/** Makes unguessable ids and secrets, and the hashes that are stored in their place. */
public final class Secrets {
    private static final int ID_BYTES = 12;
    private static final int SECRET_BYTES = 18;
    private static final SecureRandom RANDOM = new SecureRandom();
    private static final Base64.Encoder ENCODER = Base64.getUrlEncoder().withoutPadding();

    private Secrets() {}

    public static String newId() {
        return random(ID_BYTES);
    }

    public static String newSecret() {
        return random(SECRET_BYTES);
    }

    /** A secret that the same inputs give again, so that it can be handed out twice without being stored. */
    public static String derive(String... inputs) {
        return ENCODER.encodeToString(Arrays.copyOf(sha256("derive\n" + String.join("\n", inputs)), SECRET_BYTES));
    }

    /** Secrets are long and random, so they need no salt and no slow hash. */
    public static String hash(String secret) {
        return ENCODER.encodeToString(sha256("hash\n" + secret));
    }

    private static String random(int length) {
        byte[] bytes = new byte[length];
        RANDOM.nextBytes(bytes);
        return ENCODER.encodeToString(bytes);
    }

    private static byte[] sha256(String text) {
        try {
            return MessageDigest.getInstance("SHA-256").digest(text.getBytes(StandardCharsets.UTF_8));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }
}
