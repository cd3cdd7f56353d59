package org.igroteka.server.accounts;

import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.igroteka.play.accounts.AccountName;
import org.igroteka.server.accounts.AccountStore.Row;
import org.igroteka.server.base.Problem;
import org.igroteka.server.players.EndedKeys;
import org.igroteka.server.players.Player;
import org.jdbi.v3.core.Handle;

/** All that is done by showing a password or a recovery code. */
record Authentication(AccountStore store, PasswordHasher hasher, PasswordGuesses guesses) {
    SignedIn signIn(AccountName name, String password, Visitor visitor) {
        PasswordGuesses.Attempt attempt = guesses.begin(name, visitor);
        Optional<Row> found = store.database().read(handle -> AccountStore.byName(handle, name));
        return withPassword(
                found,
                password,
                attempt,
                (transaction, account) ->
                        new SignedIn(account.name(), Sessions.start(transaction, account.id(), visitor)));
    }

    /** Does work for someone who is signed in and gives the password again. */
    <T> T confirm(Player player, String password, Function<Handle, T> work) {
        String session = Objects.requireNonNull(player.session());
        PasswordGuesses.Attempt attempt = guesses.beginInSession(session);
        Optional<Row> found = store.database().read(handle -> AccountStore.byId(handle, player.id()));
        return withPassword(found, password, attempt, (transaction, account) -> {
            if (!Sessions.keysOf(transaction, account.id()).contains(session)) {
                throw EndedKeys.refusal();
            }
            return work.apply(transaction);
        });
    }

    /** Ends the other sessions, since one of them may be the reason for the change. */
    void changePassword(Player player, String password, String newPassword) {
        PasswordHasher.requireAllowed(newPassword);
        // Checked before the new one is hashed, so that wrong guesses cost no second hash.
        String oldHash = confirm(player, password, transaction -> passwordHash(transaction, player));
        String newHash = hasher.hash(newPassword);
        store.write(transaction -> {
            if (!oldHash.equals(passwordHash(transaction, player))) {
                throw wrongPassword();
            }
            AccountStore.setPassword(transaction, player.id(), newHash);
            return Sessions.endAll(transaction, player.id(), player.session());
        });
    }

    private static String passwordHash(Handle handle, Player player) {
        return AccountStore.byId(handle, player.id()).map(Row::passwordHash).orElseThrow(EndedKeys::refusal);
    }

    private <T> T withPassword(
            Optional<Row> found,
            String password,
            PasswordGuesses.Attempt attempt,
            BiFunction<Handle, Account, T> work) {
        if (!hasher.matches(password, found.map(Row::passwordHash).orElse(null))) {
            throw wrongPassword();
        }
        Row checked = found.orElseThrow();
        return store.write(transaction -> {
            // The password may have changed while it was being hashed.
            Row row = AccountStore.byId(transaction, checked.id())
                    .filter(now -> Objects.equals(now.passwordHash(), checked.passwordHash()))
                    .orElseThrow(Authentication::wrongPassword);
            PasswordGuesses.succeeded(transaction, attempt);
            return work.apply(transaction, requireNotBanned(row));
        });
    }

    /** A code cannot be guessed, so this is never slowed: it is a way in whatever others do. */
    SignedUp recover(AccountName name, String code, String newPassword, Visitor visitor) {
        store.database().read(handle -> ownerOfCode(handle, name, code));
        String passwordHash = hasher.hash(newPassword);
        return store.write(transaction -> {
            Account account = ownerOfCode(transaction, name, code);
            AccountStore.setPassword(transaction, account.id(), passwordHash);
            Sessions.endAll(transaction, account.id(), null);
            return new SignedUp(
                    account.name(),
                    Sessions.start(transaction, account.id(), visitor),
                    AccountStore.replaceRecoveryCode(transaction, account.id()));
        });
    }

    private static Account ownerOfCode(Handle handle, AccountName name, String code) {
        String hash = AccountStore.recoveryHash(code);
        return AccountStore.byName(handle, name)
                .filter(row -> hash.equals(row.recoveryHash()))
                .map(Authentication::requireNotBanned)
                .orElseThrow(() -> AccountError.WRONG_RECOVERY_CODE.because("the name or the recovery code is wrong"));
    }

    static Account requireNotBanned(Row row) {
        if (row.banned()) {
            throw AccountError.BANNED.because("this account is banned");
        }
        return row.account();
    }

    private static Problem wrongPassword() {
        return AccountError.WRONG_PASSWORD.because("the name or the password is wrong");
    }
}
