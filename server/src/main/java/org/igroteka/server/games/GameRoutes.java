package org.igroteka.server.games;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import org.igroteka.core.Side;
import org.igroteka.play.games.Event;
import org.igroteka.play.games.StoredGame;
import org.igroteka.play.games.commands.ActionRequest;
import org.igroteka.play.games.commands.Negotiation;
import org.igroteka.play.games.commands.OfferRequest;
import org.igroteka.play.games.commands.Referee;
import org.igroteka.play.games.view.GamePage;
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
        api.get("/api/games/{id}", request -> replies.game(opened(request), request.count("since")));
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

    private StoredGame opened(Request request) {
        StoredGame game = game(request);
        replies.refreshNames(game);
        return game;
    }

    private GamePage page(Request request) {
        StoredGame game = opened(request);
        Caller caller = Caller.of(request, players);
        request.chargeForActions(game.record().size());
        return GamePage.of(
                game,
                replies.state(game),
                caller.sidesIn(game),
                Invites.recall(game, caller).orElse(null));
    }

    private Api.Text record(Request request) {
        StoredGame game = game(request);
        request.chargeForActions(game.record().size());
        String name = game.record().start().game().id() + "-" + game.id() + ".pgn";
        request.replyHeader("Content-Disposition", "attachment; filename=\"" + name + "\"");
        return new Api.Text("application/x-chess-pgn; charset=utf-8", replies.pgn(game, Map.of()));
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
            Caller.of(request, players).requireSidesIn(game(request));
            throw e;
        }
    }

    private GameReply update(Request request, BiFunction<StoredGame, List<Side>, Optional<Event>> decision) {
        Integer since = request.count("since");
        Caller caller = Caller.of(request, players);
        StoredGame updated = games.update(
                request.path("id"), request.client(), game -> decision.apply(game, caller.requireSidesIn(game)));
        return replies.game(updated, since);
    }
}
