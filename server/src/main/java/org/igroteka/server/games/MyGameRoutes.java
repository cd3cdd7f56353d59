package org.igroteka.server.games;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.igroteka.play.games.Awaited;
import org.igroteka.play.games.Event;
import org.igroteka.play.games.GameError;
import org.igroteka.play.games.GameStatus;
import org.igroteka.play.games.Holder;
import org.igroteka.play.games.StoredGame;
import org.igroteka.play.games.commands.Referee;
import org.igroteka.play.games.view.GameList;
import org.igroteka.play.games.view.GameSummary;
import org.igroteka.play.games.view.Names;
import org.igroteka.server.base.Problem;
import org.igroteka.server.base.Refusal;
import org.igroteka.server.http.Api;
import org.igroteka.server.http.Request;
import org.igroteka.server.http.RouteGroup;
import org.igroteka.server.players.Players;

/** A player's own games: listing them, deleting one, and learning that one awaits. */
public record MyGameRoutes(GameService games, GameIndex index, AccountNames names, Players players)
        implements RouteGroup {
    private static final int DEFAULT_PAGE_SIZE = 20;
    private static final int MAX_PAGE_SIZE = 100;
    private static final int MAX_AWAITING = 100;

    @Override
    public void register(Api api) {
        api.get("/internal/games", this::list);
        api.get("/api/awaiting", request -> awaiting(Caller.of(request, players)));
        api.delete("/internal/games/{id}", request -> {
            delete(request.path("id"), Caller.of(request, players));
            return Api.Text.NOTHING;
        });
    }

    private GameList list(Request request) {
        int offset = Objects.requireNonNullElse(request.count("offset"), 0);
        int limit = Problem.within(
                "limit", Objects.requireNonNullElse(request.count("limit"), DEFAULT_PAGE_SIZE), 1, MAX_PAGE_SIZE);
        Caller caller = Caller.of(request, players);
        List<String> ids = index.ownedBy(caller.requirePlayer(), offset, limit + 1);
        List<String> damaged = new ArrayList<>();
        List<StoredGame> found = games.findAll(ids.subList(0, Math.min(limit, ids.size())), damaged::add);
        Names known = names.inGames(found);
        List<GameSummary> page = found.stream()
                .map(game -> GameSummary.of(game, caller.sidesIn(game), known))
                .toList();
        return new GameList(page, damaged, ids.size() > limit ? offset + limit : null);
    }

    private AwaitingGames awaiting(Caller caller) {
        List<StoredGame> found = games.findAll(index.awaiting(caller.requirePlayer(), MAX_AWAITING), damaged -> {});
        Names known = names.inGames(found);
        return new AwaitingGames(found.stream()
                .flatMap(game -> Awaited.in(game)
                        .filter(awaited -> caller.owns(awaited.owner()))
                        .map(awaited -> AwaitingGames.Game.of(game, awaited, known))
                        .stream())
                .toList());
    }

    /** Takes a game off the caller's list. A friend keeps it on theirs. */
    private void delete(String id, Caller caller) {
        try {
            StoredGame ended = games.update(id, null, game -> endForDeletion(game, caller));
            games.disown(
                    id,
                    caller.sidesIn(ended).stream()
                            .flatMap(side ->
                                    Stream.ofNullable(ended.seats().get(side).holder()))
                            .map(Holder::owner)
                            .collect(Collectors.toSet()));
        } catch (Problem e) {
            if (e.refusal() != Refusal.DAMAGED_GAME) {
                throw e;
            }
            games.disown(id, caller.requirePlayer());
        }
    }

    private static Optional<Event> endForDeletion(StoredGame game, Caller caller) {
        caller.requireSidesIn(game);
        if (game.status() == GameStatus.WAITING) {
            // Ending it first settles the race with a friend who is just joining.
            return Referee.abort(game);
        }
        if (game.isLiveBetweenFriends()) {
            throw GameError.GAME_LIVE.because("finish or resign the game first");
        }
        return Optional.empty();
    }
}
