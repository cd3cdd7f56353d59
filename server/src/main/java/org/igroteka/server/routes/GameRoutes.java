package org.igroteka.server.routes;

import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import org.igroteka.server.Services;
import org.igroteka.server.base.Problem;
import org.igroteka.server.game.Credentials;
import org.igroteka.server.game.Event;
import org.igroteka.server.game.Negotiation;
import org.igroteka.server.game.Offers;
import org.igroteka.server.game.Referee;
import org.igroteka.server.game.StoredGame;
import org.igroteka.server.http.Api;
import org.igroteka.server.http.Request;
import org.igroteka.server.http.RouteGroup;
import org.jspecify.annotations.Nullable;

/** Reading one game, and everything that its players do in it. */
public record GameRoutes(Services services) implements RouteGroup {
    private record ActionBody(
            @Nullable Integer index,
            @Nullable String action,
            @Nullable Integer version) {
        Referee.Attempt checked() {
            return new Referee.Attempt(Problem.required(index, "index"), Problem.required(action, "action"), version);
        }
    }

    private record OfferBody(
            Offers.@Nullable Kind kind,
            Negotiation.@Nullable Step step,
            @Nullable Integer version) {
        Negotiation.Wish checked() {
            return new Negotiation.Wish(Problem.required(kind, "kind"), Problem.required(step, "step"), version);
        }
    }

    @Override
    public void register(Api api) {
        api.get("/api/games/{id}", request -> services.json().game(game(request), request.count("since")));
        api.get("/api/games/{id}/record", this::record);
        api.post("/api/games/{id}/actions", this::act);
        api.post("/api/games/{id}/offers", this::offer);
        api.post("/api/games/{id}/resign", request -> update(request, Referee::resign));
        api.post("/api/games/{id}/abort", request -> update(request, Referee::abort));
    }

    private StoredGame game(Request request) {
        return services.games().get(request.path("id"));
    }

    private Object record(Request request) {
        StoredGame game = game(request);
        request.chargeForActions(game.record().size());
        String name = game.record().start().ruleset().game().id() + "-" + game.id() + ".pgn";
        request.replyHeader("Content-Disposition", "attachment; filename=\"" + name + "\"");
        return new Api.Text("application/x-chess-pgn; charset=utf-8", GamePgn.write(game));
    }

    private Object act(Request request) {
        Referee.Attempt attempt =
                seatFirst(request, () -> request.body(ActionBody.class).checked());
        return update(request, (game, caller) -> Referee.act(game, caller, attempt));
    }

    private Object offer(Request request) {
        Negotiation.Wish wish =
                seatFirst(request, () -> request.body(OfferBody.class).checked());
        return update(request, (game, caller) -> Negotiation.take(game, caller, wish));
    }

    /** Reads a body. A caller with no seat is told that first, whatever is wrong with the body. */
    private <T> T seatFirst(Request request, Supplier<T> body) {
        try {
            return body.get();
        } catch (Problem e) {
            game(request).requireSide(request.credentials());
            throw e;
        }
    }

    private Object update(Request request, BiFunction<StoredGame, Credentials, Optional<Event>> decision) {
        Integer since = request.count("since");
        Credentials caller = request.credentials();
        StoredGame game =
                services.games().update(request.path("id"), request.client(), now -> decision.apply(now, caller));
        return services.json().game(game, since);
    }
}
