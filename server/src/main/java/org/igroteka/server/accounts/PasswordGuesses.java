package org.igroteka.server.accounts;

import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import org.igroteka.play.accounts.AccountName;
import org.igroteka.play.accounts.Backoff;
import org.igroteka.play.accounts.Backoff.Failures;
import org.igroteka.server.base.Secrets;
import org.jdbi.v3.core.Handle;

/**
 * Slows guessing on all nodes together. A try is counted before its password is checked and taken back if that was
 * right, so sending many at once gains nothing. A name that nobody has is counted like any other.
 */
record PasswordGuesses(AccountStore store) {
    private static final int DEVICES_KEPT = 50;

    /** A try that has been counted: against the one guesser, and against each of the wider counts. */
    record Attempt(String guesser, Map<String, Backoff> counts) {}

    /** A device that has signed in to this account before answers only for its own mistakes. */
    Attempt begin(AccountName name, Visitor visitor) {
        String device = visitor.deviceHash();
        if (device != null && store.database().read(handle -> isKnown(handle, name, device))) {
            return beginAlone(subject("device", device, name.key()));
        }
        String guesser = subject("guesser", visitor.client(), name.key());
        String everyone = subject("name", name.key());
        int atName = Backoff.NAME.count(
                store.database().read(handle -> failures(handle, everyone)), System.currentTimeMillis());
        Map<String, Backoff> counts = new HashMap<>();
        counts.put(guesser, atName < Backoff.CROWD ? Backoff.GUESSER : Backoff.GUESSER_IN_A_CROWD);
        counts.put(subject("address", visitor.client()), Backoff.ADDRESS);
        counts.put(everyone, Backoff.NAME);
        return count(new Attempt(guesser, counts));
    }

    /** For someone who is signed in, and is asked for the password again. */
    Attempt beginInSession(String session) {
        return beginAlone(subject("session", session));
    }

    private Attempt beginAlone(String guesser) {
        return count(new Attempt(guesser, Map.of(guesser, Backoff.GUESSER)));
    }

    private Attempt count(Attempt attempt) {
        // Reading first spares the disk a commit for each refused try.
        long early = store.database().read(handle -> millisToWait(handle, attempt));
        long wait = early > 0 ? early : store.write(transaction -> countUnlessEarly(transaction, attempt));
        if (wait > 0) {
            throw AccountError.TOO_MANY_GUESSES.because(
                    "too many wrong passwords; wait, and try again", Duration.ofMillis(wait));
        }
        return attempt;
    }

    private static long countUnlessEarly(Handle transaction, Attempt attempt) {
        long wait = millisToWait(transaction, attempt);
        if (wait == 0) {
            long now = System.currentTimeMillis();
            String sql = """
                    INSERT INTO password_guesses (subject, failures, failed_at) VALUES (?, ?, ?)
                    ON CONFLICT (subject) DO UPDATE SET failures = excluded.failures, failed_at = excluded.failed_at""";
            attempt.counts()
                    .forEach((subject, backoff) -> transaction.execute(
                            sql, subject, backoff.count(failures(transaction, subject), now) + 1, now));
        }
        return wait;
    }

    private static long millisToWait(Handle handle, Attempt attempt) {
        long now = System.currentTimeMillis();
        return attempt.counts().entrySet().stream()
                .mapToLong(count -> count.getValue().millisToWait(failures(handle, count.getKey()), now))
                .max()
                .orElse(0);
    }

    static void succeeded(Handle transaction, Attempt attempt) {
        for (String subject : attempt.counts().keySet()) {
            transaction.execute("UPDATE password_guesses SET failures = failures - 1 WHERE subject = ?", subject);
        }
        transaction.execute("DELETE FROM password_guesses WHERE subject = ?", attempt.guesser());
    }

    static int forgetOld(Handle transaction, long now) {
        return transaction.execute(
                "DELETE FROM password_guesses WHERE failed_at < ?",
                now - Backoff.GUESSER.memory().toMillis());
    }

    static void rememberDevice(Handle transaction, String account, String deviceHash) {
        transaction.execute("""
                INSERT INTO known_devices (account, device_hash, used_at) VALUES (?, ?, ?)
                ON CONFLICT (account, device_hash) DO UPDATE SET used_at = excluded.used_at""", account, deviceHash, System.currentTimeMillis());
        transaction.execute("""
                DELETE FROM known_devices WHERE account = ? AND device_hash NOT IN
                    (SELECT device_hash FROM known_devices WHERE account = ? ORDER BY used_at DESC LIMIT ?)""", account, account, DEVICES_KEPT);
    }

    private static boolean isKnown(Handle handle, AccountName name, String deviceHash) {
        String sql = """
                SELECT COUNT(*) FROM known_devices d JOIN accounts a ON a.id = d.account
                WHERE a.name_key = ? AND d.device_hash = ?""";
        return name.isWellFormed()
                && handle.select(sql, name.key(), deviceHash)
                                .mapTo(Integer.class)
                                .one()
                        > 0;
    }

    private static Failures failures(Handle handle, String subject) {
        return handle.select("SELECT failures, failed_at FROM password_guesses WHERE subject = ?", subject)
                .map((row, context) -> new Failures(row.getInt(1), row.getLong(2)))
                .findOne()
                .orElse(new Failures(0, 0));
    }

    /** Hashed, since people type their password into the name's field. */
    private static String subject(String... parts) {
        return Secrets.hash(String.join("\n", parts));
    }
}
