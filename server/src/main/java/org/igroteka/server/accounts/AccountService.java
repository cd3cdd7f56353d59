package org.igroteka.server.accounts;

import java.time.Duration;
import java.util.List;
import org.igroteka.server.base.Quotas;
import org.igroteka.server.base.Scheduler;
import org.igroteka.server.http.RouteGroup;

/** Puts together what a node needs to keep accounts. */
public final class AccountService {
    private static final Duration DELETION_PAUSE = Duration.ofSeconds(2);
    private static final Duration EXPIRY_PAUSE = Duration.ofMinutes(10);

    private final Accounts accounts;
    private final AccountStore store;
    private final Registration registration;
    private final Authentication authentication;
    private final AccountDeletion deletion;

    /** Takes each feature's part in exporting and deleting, in the order of deletion. */
    public AccountService(Accounts accounts, AccountOptions options, List<AccountData> parts) {
        PasswordHasher hasher = new PasswordHasher(options.hashKibibytes());
        this.accounts = accounts;
        this.store = new AccountStore(accounts.database());
        this.registration = new Registration(store, hasher, options.registrationOpen());
        this.authentication = new Authentication(store, hasher, new PasswordGuesses(store));
        this.deletion = new AccountDeletion(store, parts);
    }

    public Registration registration() {
        return registration;
    }

    /** A client may make as many accounts as games. */
    public RouteGroup routes(Quotas quotas) {
        return api -> {
            new SignInRoutes(registration, authentication, quotas.gamesPerMinute()).register(api);
            new AccountRoutes(accounts, authentication, deletion).register(api);
        };
    }

    public void startBackgroundWork(Scheduler scheduler) {
        scheduler.every(DELETION_PAUSE, "deleted-accounts", deletion::finishAll);
        scheduler.every(EXPIRY_PAUSE, "idle-sessions", this::expire);
    }

    private void expire() {
        long now = System.currentTimeMillis();
        List<String> idle = store.database().read(handle -> Sessions.idle(handle, now));
        store.write(transaction -> {
            idle.forEach(keyHash -> Sessions.end(transaction, keyHash));
            return PasswordGuesses.forgetOld(transaction, now);
        });
    }
}
