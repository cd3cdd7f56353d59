package org.igroteka.server.accounts;

import java.security.SecureRandom;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.igroteka.play.accounts.AccountName;
import org.igroteka.play.accounts.Passwords;
import org.igroteka.server.base.Secrets;
import org.igroteka.server.store.Database;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/** Accounts as whole rows, with their secrets. */
record AccountStore(Database database) {
    private static final SecureRandom RANDOM = new SecureRandom();

    record Row(
            Account account,
            boolean banned,
            @Nullable String passwordHash,
            @Nullable String recoveryHash,
            long createdAt) {
        String id() {
            return account.id();
        }
    }

    /** Changes to accounts are few and quick, so all nodes make them one at a time, and no two can race. */
    <T> T write(Function<Handle, T> work) {
        return database.write("accounts", transaction -> {
            transaction.execute("UPDATE accounts_lock SET held = held");
            return work.apply(transaction);
        });
    }

    static Optional<Row> byName(Handle handle, AccountName name) {
        return name.isWellFormed()
                ? select(handle, "name_key = ?", name.key()).stream().findAny()
                : Optional.empty();
    }

    static Optional<Row> byId(Handle handle, String id) {
        return select(handle, "id = ?", id).stream().findAny();
    }

    static List<Row> all(Handle handle) {
        return select(handle, "TRUE ORDER BY name_key");
    }

    private static List<Row> select(Handle handle, String condition, Object... values) {
        return handle.select("SELECT * FROM accounts WHERE NOT deleted AND " + condition, values)
                .map((row, context) -> new Row(
                        Accounts.account(row),
                        row.getBoolean("banned"),
                        row.getString("password_hash"),
                        row.getString("recovery_hash"),
                        row.getLong("created_at")))
                .list();
    }

    /** Refuses a name that nobody may have, or that is too like that of any account but {@code owner}. */
    static void requireFree(Handle handle, AccountName name, String owner) {
        if (!name.isWellFormed()) {
            throw AccountError.BAD_ACCOUNT_NAME.because("a name is 2 to 20 letters, digits, '_' and '-'");
        }
        String sql = "SELECT COUNT(*) FROM accounts WHERE (name_key = ? OR skeleton = ?) AND id <> ?";
        int alike = handle.select(sql, name.key(), name.skeleton(), owner)
                .mapTo(Integer.class)
                .one();
        if (alike > 0 || name.isReserved()) {
            throw AccountError.NAME_TAKEN.because("that name is taken, or looks like one that is");
        }
    }

    static Account insert(Handle transaction, AccountName name, boolean bot, @Nullable String passwordHash) {
        // Shorter than a hash, so no key can ever hash to it.
        String id = Secrets.newSecret();
        requireFree(transaction, name, id);
        transaction
                .createUpdate("""
                        INSERT INTO accounts (id, name, name_key, skeleton, bot, password_hash, created_at)
                        VALUES (:id, :name, :key, :skeleton, :bot, :password, :now)""")
                .bind("id", id)
                .bind("name", name.text())
                .bind("key", name.key())
                .bind("skeleton", name.skeleton())
                .bind("bot", bot)
                .bind("password", passwordHash)
                .bind("now", System.currentTimeMillis())
                .execute();
        transaction.execute("INSERT INTO player_keys (key_hash, player) VALUES (?, ?)", id, id);
        return new Account(id, name.text(), bot);
    }

    static void setPassword(Handle transaction, String id, String passwordHash) {
        transaction.execute("UPDATE accounts SET password_hash = ? WHERE id = ?", passwordHash, id);
        transaction.execute("DELETE FROM known_devices WHERE account = ?", id);
    }

    /** Gives a new recovery code, which takes the place of the old one. */
    static String replaceRecoveryCode(Handle transaction, String id) {
        String code = newCode();
        transaction.execute("UPDATE accounts SET recovery_hash = ? WHERE id = ?", recoveryHash(code), id);
        return code;
    }

    static String newCode() {
        return Passwords.newCode(RANDOM::nextInt);
    }

    static String recoveryHash(String code) {
        return Secrets.hash(Passwords.normaliseCode(code));
    }

    /** Frees the name and ends the sessions at once. {@link AccountDeletion} removes the rest. */
    static boolean markDeleted(Handle transaction, String id) {
        Sessions.endAll(transaction, id, null);
        return transaction.execute("""
                UPDATE accounts SET deleted = TRUE, name = '', name_key = id, skeleton = id,
                    password_hash = NULL, recovery_hash = NULL
                WHERE id = ?""", id) > 0;
    }
}
