package org.igroteka.server.ratings;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.igroteka.core.Game;
import org.igroteka.core.Side;
import org.igroteka.core.spi.Catalogue;
import org.igroteka.play.games.StoredGame;
import org.igroteka.play.ratings.Rating;
import org.igroteka.server.accounts.Account;
import org.igroteka.server.accounts.Accounts;
import org.igroteka.server.base.Problem;
import org.igroteka.server.games.GameService;
import org.igroteka.server.http.Api;
import org.igroteka.server.http.Request;
import org.igroteka.server.http.RouteGroup;
import org.jspecify.annotations.Nullable;

/** Profiles and leader boards, which anyone may read. */
public record RatingRoutes(Catalogue catalogue, Accounts accounts, GameService games, Ratings ratings, Results results)
        implements RouteGroup {
    private static final int LEADERS = 100;
    private static final int POINTS = 500;
    private static final int DEFAULT_PAGE_SIZE = 20;
    private static final int MAX_PAGE_SIZE = 100;

    @Override
    public void register(Api api) {
        api.get("/api/players/{name}", request -> profile(account(request)));
        api.get("/api/players/{name}/games", this::played);
        api.get(
                "/api/players/{name}/ratings/{game}",
                request -> results.history(new Ratings.Key(account(request).id(), kind(request)), POINTS));
        api.get("/api/leaders/{game}", this::leaders);
        api.get("/api/games/{id}/ratings", request -> ratingsIn(games.get(request.path("id"))));
    }

    private Account account(Request request) {
        return accounts.byName(request.path("name")).orElseThrow(RatingError::unknownPlayer);
    }

    private String kind(Request request) {
        return catalogue.game(request.path("game")).id();
    }

    private Profile profile(Account account) {
        Map<Ratings.Key, Rating> known = ratings.of(List.of(account.id()));
        Map<String, ShownRating> shown = new LinkedHashMap<>();
        for (Game game : catalogue.games()) {
            shown.put(
                    game.id(),
                    ShownRating.of(known.getOrDefault(new Ratings.Key(account.id(), game.id()), Rating.START)));
        }
        return new Profile(account.name(), account.bot(), shown);
    }

    private PlayedGames played(Request request) {
        int offset = Objects.requireNonNullElse(request.count("offset"), 0);
        int limit = Problem.within(
                "limit", Objects.requireNonNullElse(request.count("limit"), DEFAULT_PAGE_SIZE), 1, MAX_PAGE_SIZE);
        return results.playedBy(account(request).id(), offset, limit);
    }

    private LeaderBoard leaders(Request request) {
        return new LeaderBoard(ratings.leaders(kind(request), LEADERS).stream()
                .map(ranked -> new LeaderBoard.Leader(
                        ranked.account().name(), ranked.account().bot(), ShownRating.of(ranked.rating())))
                .toList());
    }

    private GameRatings ratingsIn(StoredGame game) {
        if (!game.setup().rated()) {
            return new GameRatings(null, null);
        }
        Map<Side, GameRating> after = results.ratingsAfter(game.id());
        return after.isEmpty()
                ? new GameRatings(present(game, Side.FIRST), present(game, Side.SECOND))
                : new GameRatings(after.get(Side.FIRST), after.get(Side.SECOND));
    }

    private @Nullable GameRating present(StoredGame game, Side side) {
        String account = game.seats().get(side).keyHash();
        if (account == null) {
            return null;
        }
        Rating rating = ratings.of(List.of(account)).getOrDefault(Ratings.Key.of(account, game.setup()), Rating.START);
        return new GameRating(ShownRating.round(rating.rating()), rating.provisional(), null);
    }
}
