package org.igroteka.server.bots;

import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.igroteka.core.spi.Catalogue;
import org.igroteka.server.accounts.Account;
import org.igroteka.server.accounts.Accounts;
import org.igroteka.server.accounts.Registration;
import org.igroteka.server.base.Refusal;
import org.igroteka.server.http.Api;
import org.igroteka.server.http.LocalCallers;
import org.igroteka.server.http.Request;
import org.igroteka.server.http.RouteGroup;

/**
 * What a bot needs besides the routes that every player uses.
 *
 * @param behindProxy whether the host has named a proxy or a public URL. A proxy that adds no header makes anyone look
 *     like a direct caller, so such a server gives no account without a sign-up.
 */
public record BotRoutes(
        Catalogue catalogue, Bots bots, Accounts accounts, Registration registration, boolean behindProxy)
        implements RouteGroup {
    private record Presence(List<String> games) {}

    private record LocalBot(String name) {}

    @Override
    public void register(Api api) {
        api.get("/api/bots", request -> bots.online());
        api.put("/api/bots/me", this::hear);
        api.post("/api/bots/local", this::signInLocally);
    }

    private OnlineBots.Bot hear(Request request) {
        Account account = accounts.require(request);
        Set<String> games = new TreeSet<>();
        request.body(Presence.class)
                .games()
                .forEach(id -> games.add(catalogue.game(id).id()));
        bots.hear(account, games);
        return new OnlineBots.Bot(account.name(), List.copyOf(games));
    }

    private Object signInLocally(Request request) {
        if (behindProxy || !LocalCallers.isDirect(request)) {
            throw Refusal.NOT_LOCAL.because("a bot needs an account here: only a direct caller on the machine of a"
                    + " server with no public URL and no proxy gets one without signing up");
        }
        return registration.localBot(request.body(LocalBot.class).name());
    }
}
