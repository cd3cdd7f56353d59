package org.igroteka.server.accounts;

import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.igroteka.play.WireType;
import org.igroteka.server.base.RateLimiter;
import org.igroteka.server.base.Refusal;
import org.igroteka.server.http.Api;
import org.igroteka.server.http.Request;
import org.igroteka.server.http.RouteGroup;
import org.igroteka.server.players.EndedKeys;
import org.igroteka.server.players.Player;
import org.igroteka.server.players.Players;

/** What the owner of an account does with it. */
final class AccountRoutes implements RouteGroup {
    private static final int EXPORTS_A_MINUTE = 5;

    private record Confirmation(String password) {}

    private record PasswordChange(String password, String newPassword) {}

    @WireType
    record OwnAccount(String name, boolean bot, long createdAt) {}

    @WireType
    record NewRecoveryCode(String recoveryCode) {}

    @WireType
    record SessionList(List<Sessions.Session> sessions) {}

    private final Accounts accounts;
    private final AccountStore store;
    private final Authentication authentication;
    private final AccountDeletion deletion;
    private final RateLimiter exports = new RateLimiter(EXPORTS_A_MINUTE, Duration.ofMinutes(1), 1);

    AccountRoutes(Accounts accounts, Authentication authentication, AccountDeletion deletion) {
        this.accounts = accounts;
        this.store = authentication.store();
        this.authentication = authentication;
        this.deletion = deletion;
    }

    @Override
    public void register(Api api) {
        api.get("/api/account", request -> describe(owner(request)));
        api.get("/api/account/export", this::export);
        api.post("/api/account/password", this::changePassword);
        api.post("/api/account/recovery-code", this::replaceRecoveryCode);
        api.post("/api/account/deletion", this::delete);
        api.get("/api/sessions", request -> new SessionList(sessions(owner(request))));
        api.delete("/api/sessions/{id}", this::endSessions);
    }

    private Player owner(Request request) {
        Player player = accounts.players().of(request.header(Players.HEADER));
        accounts.require(player);
        return player;
    }

    private OwnAccount describe(Player owner) {
        return store.database()
                .read(handle -> AccountStore.byId(handle, owner.id()))
                .map(row -> new OwnAccount(row.account().name(), row.account().bot(), row.createdAt()))
                .orElseThrow(EndedKeys::refusal);
    }

    private List<Sessions.Session> sessions(Player owner) {
        return store.database().read(handle -> Sessions.list(handle, owner));
    }

    private Map<String, Object> export(Request request) {
        Player owner = owner(request);
        exports.take(owner.id(), Refusal.RATE_LIMITED, "you are exporting too often");
        Map<String, Object> export = new LinkedHashMap<>();
        export.put("account", describe(owner));
        export.put("sessions", sessions(owner));
        deletion.parts().forEach(part -> export.put(part.name(), part.export(owner)));
        return export;
    }

    private Api.Text changePassword(Request request) {
        Player owner = owner(request);
        PasswordChange change = request.body(PasswordChange.class);
        authentication.changePassword(owner, change.password(), change.newPassword());
        return Api.Text.NOTHING;
    }

    private NewRecoveryCode replaceRecoveryCode(Request request) {
        Player owner = owner(request);
        return new NewRecoveryCode(authentication.confirm(
                owner,
                request.body(Confirmation.class).password(),
                transaction -> AccountStore.replaceRecoveryCode(transaction, owner.id())));
    }

    private Api.Text delete(Request request) {
        Player owner = owner(request);
        authentication.confirm(
                owner,
                request.body(Confirmation.class).password(),
                transaction -> AccountStore.markDeleted(transaction, owner.id()));
        deletion.finish(owner.id());
        return Api.Text.NOTHING;
    }

    /** An id that is not one of the caller's sessions ends nothing, so a repeat succeeds. */
    private Api.Text endSessions(Request request) {
        Player owner = owner(request);
        String id = request.path("id");
        store.write(transaction -> {
            for (Sessions.Session session : Sessions.list(transaction, owner)) {
                if (id.equals(session.id()) || id.equals(session.current() ? "current" : "others")) {
                    Sessions.end(transaction, session.id());
                }
            }
            return true;
        });
        return Api.Text.NOTHING;
    }
}
