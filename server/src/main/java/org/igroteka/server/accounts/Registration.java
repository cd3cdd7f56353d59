package org.igroteka.server.accounts;

import org.igroteka.play.accounts.AccountName;

/** Makes accounts. */
public final class Registration {
    private final AccountStore store;
    private final PasswordHasher hasher;
    private final boolean open;

    Registration(AccountStore store, PasswordHasher hasher, boolean open) {
        this.store = store;
        this.hasher = hasher;
        this.open = open;
    }

    boolean isOpen() {
        return open;
    }

    SignedUp signUp(AccountName name, String password, boolean bot, Visitor visitor) {
        if (!open) {
            throw AccountError.REGISTRATION_CLOSED.because("this server takes no new accounts; ask its operator");
        }
        // A name that is taken need not cost a hash.
        store.database().read(handle -> {
            AccountStore.requireFree(handle, name, "");
            return name;
        });
        String passwordHash = hasher.hash(password);
        return store.write(transaction -> {
            String id =
                    AccountStore.insert(transaction, name, bot, passwordHash).id();
            return new SignedUp(
                    name.text(),
                    Sessions.start(transaction, id, visitor),
                    AccountStore.replaceRecoveryCode(transaction, id));
        });
    }

    /**
     * The one key of a bot that has no password, whose account is made if need be. Whoever can call this is that bot, so
     * it is only for callers on the server's own machine.
     */
    public SignedIn localBot(String name) {
        AccountName wanted = new AccountName(name);
        return store.write(transaction -> {
            Account bot = AccountStore.byName(transaction, wanted)
                    .filter(row -> row.account().bot() && row.passwordHash() == null)
                    .map(Authentication::requireNotBanned)
                    .orElseGet(() -> AccountStore.insert(transaction, wanted, true, null));
            Sessions.endAll(transaction, bot.id(), null);
            return new SignedIn(bot.name(), Sessions.start(transaction, bot.id(), ""));
        });
    }
}
