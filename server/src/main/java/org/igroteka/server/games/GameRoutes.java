package org.igroteka.server.games;

import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import org.igroteka.core.Side;
import org.igroteka.play.games.ActionRequest;
import org.igroteka.play.games.Event;
import org.igroteka.play.games.GamePage;
import org.igroteka.play.games.GamePgn;
import org.igroteka.play.games.Negotiation;
import org.igroteka.play.games.OfferRequest;
import org.igroteka.play.games.Referee;
import org.igroteka.play.games.StoredGame;
import org.igroteka.server.base.Problem;
import org.igroteka.server.base.Secrets;
import org.igroteka.server.http.Api;
import org.igroteka.server.http.Request;
import org.igroteka.server.http.RouteGroup;
import org.igroteka.server.players.Players;

/** Reading one game, and everything that its players do in it. */
public record GameRoutes(GameService games, GameReplies replies, Players players) implements RouteGroup {
    @Override
    public void register(Api api) {
        api.get("/api/games/{id}", request -> replies.game(game(request), request.count("since")));
        api.get("/api/games/{id}/record", this::record);
        api.post("/api/games/{id}/actions", this::act);
        api.post("/api/games/{id}/offers", this::offer);
        api.post("/api/games/{id}/resign", request -> update(request, Referee::resign));
        api.post("/api/games/{id}/abort", request -> update(request, (game, mine) -> Referee.abort(game)));
        api.get("/internal/games/{id}", this::page);
    }

    private StoredGame game(Request request) {
        return games.get(request.path("id"));
    }

    private Caller caller(Request request) {
        return Caller.of(request.credentials(), players);
    }

    private GamePage page(Request request) {
        StoredGame game = game(request);
        Caller caller = caller(request);
        request.chargeForActions(game.record().size());
        return GamePage.of(
                game,
                replies.state(game),
                caller.sidesIn(game),
                Invites.recall(game, caller.shown()).orElse(null));
    }

    private Api.Text record(Request request) {
        StoredGame game = game(request);
        request.chargeForActions(game.record().size());
        String name = game.record().start().game().id() + "-" + game.id() + ".pgn";
        request.replyHeader("Content-Disposition", "attachment; filename=\"" + name + "\"");
        return new Api.Text("application/x-chess-pgn; charset=utf-8", GamePgn.write(game));
    }

    private GameReply act(Request request) {
        ActionRequest action = body(request, ActionRequest.class);
        return update(request, (game, mine) -> Referee.act(game, mine, action));
    }

    private GameReply offer(Request request) {
        OfferRequest offer = body(request, OfferRequest.class);
        return update(request, (game, mine) -> Negotiation.decide(game, mine, offer, Secrets::newId));
    }

    /** Reads a body. A caller with no seat is told that first, whatever is wrong with the body. */
    private <T> T body(Request request, Class<T> type) {
        try {
            return request.body(type);
        } catch (Problem e) {
            caller(request).requireSidesIn(game(request));
            throw e;
        }
    }

    private GameReply update(Request request, BiFunction<StoredGame, List<Side>, Optional<Event>> decision) {
        Integer since = request.count("since");
        Caller caller = caller(request);
        StoredGame updated = games.update(
                request.path("id"), request.client(), game -> decision.apply(game, caller.requireSidesIn(game)));
        return replies.game(updated, since);
    }
}
