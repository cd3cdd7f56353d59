package org.igroteka.server.accounts;

import java.util.List;
import java.util.function.BiFunction;
import org.igroteka.core.spi.Quote;
import org.igroteka.play.accounts.AccountName;
import org.igroteka.server.base.Refusal;
import org.igroteka.server.store.Database;
import org.igroteka.server.store.Location;
import org.jdbi.v3.core.Handle;

/** What an operator does to accounts. It changes only rows, so servers that are running follow by themselves. */
public final class Administration implements AutoCloseable {
    private final AccountStore store;
    private final PasswordHasher hasher =
            new PasswordHasher(AccountOptions.of(true).hashKibibytes());

    /** An account in the operator's list. */
    public record Listed(String name, boolean bot, boolean banned, long createdAt) {}

    /** What the operator hands to an account's owner. */
    public record Credentials(String name, String password, String recoveryCode) {}

    public Administration(Location location) {
        store = new AccountStore(Database.existing(location));
    }

    public List<Listed> list() {
        return store.database().read(AccountStore::all).stream()
                .map(row -> new Listed(row.account().name(), row.account().bot(), row.banned(), row.createdAt()))
                .toList();
    }

    public Credentials create(String name, boolean bot) {
        String password = AccountStore.newCode();
        String passwordHash = hasher.hash(password);
        return store.write(transaction -> {
            Account account = AccountStore.insert(transaction, new AccountName(name), bot, passwordHash);
            return new Credentials(
                    account.name(), password, AccountStore.replaceRecoveryCode(transaction, account.id()));
        });
    }

    /** Ends the sessions and replaces the recovery code too, since a thief may have both. */
    public Credentials resetPassword(String name) {
        String password = AccountStore.newCode();
        String passwordHash = hasher.hash(password);
        return change(name, (transaction, account) -> {
            AccountStore.setPassword(transaction, account.id(), passwordHash);
            Sessions.endAll(transaction, account.id(), null);
            return new Credentials(
                    account.name(), password, AccountStore.replaceRecoveryCode(transaction, account.id()));
        });
    }

    public void rename(String name, String newName) {
        AccountName wanted = new AccountName(newName);
        change(name, (transaction, account) -> {
            AccountStore.requireFree(transaction, wanted, account.id());
            return transaction.execute(
                    "UPDATE accounts SET name = ?, name_key = ?, skeleton = ? WHERE id = ?",
                    wanted.text(),
                    wanted.key(),
                    wanted.skeleton(),
                    account.id());
        });
    }

    public void setBanned(String name, boolean banned) {
        change(name, (transaction, account) -> {
            if (banned) {
                Sessions.endAll(transaction, account.id(), null);
            }
            return transaction.execute("UPDATE accounts SET banned = ? WHERE id = ?", banned, account.id());
        });
    }

    public void delete(String name) {
        change(name, (transaction, account) -> AccountStore.markDeleted(transaction, account.id()));
    }

    private <T> T change(String name, BiFunction<Handle, Account, T> work) {
        return store.write(transaction -> work.apply(
                transaction,
                AccountStore.byName(transaction, new AccountName(name))
                        .orElseThrow(() -> Refusal.NOT_FOUND.because("there is no account named " + Quote.of(name)))
                        .account()));
    }

    @Override
    public void close() {
        store.database().close();
    }
}
