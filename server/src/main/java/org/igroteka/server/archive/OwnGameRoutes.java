package org.igroteka.server.archive;

import java.util.List;
import java.util.Objects;
import org.igroteka.core.Game;
import org.igroteka.core.spi.Catalogue;
import org.igroteka.play.explorer.IndexedGame;
import org.igroteka.play.games.StoredGame;
import org.igroteka.server.games.Caller;
import org.igroteka.server.games.GameIndex;
import org.igroteka.server.games.GameService;
import org.igroteka.server.http.Api;
import org.igroteka.server.http.Request;
import org.igroteka.server.http.RouteGroup;
import org.igroteka.server.players.Players;

/** Gives the page a player's finished games, indexed for the explorer. */
public record OwnGameRoutes(Catalogue catalogue, GameService games, GameIndex index, Players players)
        implements RouteGroup {
    private static final int PAGE_SIZE = 100;

    @Override
    public void register(Api api) {
        api.get("/internal/explorer/{game}", this::list);
    }

    private IndexedGame.Page list(Request request) {
        Game kind = catalogue.game(request.path("game"));
        int offset = Objects.requireNonNullElse(request.count("offset"), 0);
        Caller caller = Caller.of(request, players);
        List<String> ids = index.ownedBy(caller.requirePlayer(), offset, PAGE_SIZE + 1);
        List<StoredGame> found = games.findAll(ids.subList(0, Math.min(PAGE_SIZE, ids.size())), damaged -> {}).stream()
                .filter(game -> game.record().start().game().equals(kind))
                .toList();
        return new IndexedGame.Page(
                found.stream()
                        .flatMap(game -> IndexedGame.of(game, caller.sidesIn(game), catalogue).stream())
                        .toList(),
                ids.size() > PAGE_SIZE ? offset + PAGE_SIZE : null);
    }
}
