package org.igroteka.server.lobby;

import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.igroteka.play.games.Seat;
import org.igroteka.play.games.Setup;
import org.igroteka.play.games.TimeControl;
import org.igroteka.play.games.view.Names;
import org.igroteka.play.ratings.Rating;
import org.igroteka.server.games.AccountNames;
import org.igroteka.server.games.AccountNames.Person;
import org.igroteka.server.games.Caller;
import org.igroteka.server.games.GameIndex;
import org.igroteka.server.games.GameIndex.LiveGame;
import org.igroteka.server.games.GameIndex.OpenGame;
import org.igroteka.server.http.Api;
import org.igroteka.server.http.RouteGroup;
import org.igroteka.server.live.Rooms;
import org.igroteka.server.players.Players;
import org.igroteka.server.ratings.Ratings;
import org.igroteka.server.ratings.ShownRating;

/** Lists the games to join and to watch. It replays none of them, and its queries are as few however many there are. */
public record PublicGameRoutes(GameIndex index, Rooms rooms, AccountNames names, Ratings ratings, Players players)
        implements RouteGroup {
    private static final int READ = 200;
    private static final int SHOWN = 50;
    /** How long a challenge stays listed without its host, who by correspondence has a turn's days to come back. */
    private static final Duration FRESH = Duration.ofHours(1);

    @Override
    public void register(Api api) {
        api.get("/api/lobby", request -> list(Caller.of(request, players)));
    }

    private PublicGames list(Caller caller) {
        List<OpenGame> waiting = index.challenges(READ);
        Set<String> attended = waiting.isEmpty()
                ? Set.of()
                : rooms.attended(waiting.stream().map(OpenGame::id).toList());
        List<OpenGame> open = waiting.stream()
                .filter(game -> isFresh(game) || attended.contains(game.id()))
                .limit(SHOWN)
                .toList();
        List<LiveGame> live = index.live(READ).stream()
                .sorted(Comparator.comparingLong(LiveGame::updatedAt).reversed())
                .limit(SHOWN)
                .toList();
        List<Seat> seats = Stream.concat(
                        open.stream().map(game -> game.setup().host()),
                        live.stream()
                                .flatMap(game -> Stream.of(
                                        game.seats().first(), game.seats().second())))
                .toList();
        Entrants entrants = new Entrants(
                names.of(seats.stream().map(Person::in).toList()),
                ratings.of(seats.stream()
                        .map(Seat::keyHash)
                        .filter(Objects::nonNull)
                        .toList()));
        return new PublicGames(
                open.stream()
                        .map(game -> challenge(game, entrants, attended.contains(game.id()), caller))
                        .toList(),
                live.stream().map(game -> live(game, entrants)).toList());
    }

    private static boolean isFresh(OpenGame game) {
        TimeControl clock = game.setup().clock();
        Duration fresh = clock == null || clock.daysPerTurn() == null ? FRESH : Duration.ofDays(clock.daysPerTurn());
        return System.currentTimeMillis() - game.createdAt() < fresh.toMillis();
    }

    private record Entrants(Names names, Map<Ratings.Key, Rating> ratings) {
        PublicGames.Entrant in(Seat seat, Setup setup) {
            Rating rating = seat.keyHash() == null ? null : ratings.get(Ratings.Key.of(seat.keyHash(), setup));
            return new PublicGames.Entrant(
                    names.of(seat.keyHash(), seat.name()), rating == null ? null : ShownRating.of(rating));
        }
    }

    private static PublicGames.Challenge challenge(
            OpenGame game, Entrants entrants, boolean hostPresent, Caller caller) {
        Setup setup = game.setup();
        return new PublicGames.Challenge(
                game.id(),
                setup.ruleset(),
                setup.invitedSide(),
                entrants.in(setup.host(), setup),
                hostPresent,
                setup.clock(),
                setup.rated(),
                game.createdAt(),
                caller.holds(setup.host()));
    }

    private static PublicGames.Live live(LiveGame game, Entrants entrants) {
        Setup setup = game.setup();
        return new PublicGames.Live(
                game.id(),
                setup.ruleset(),
                entrants.in(game.seats().first(), setup),
                entrants.in(game.seats().second(), setup),
                setup.clock(),
                setup.rated(),
                game.updatedAt());
    }
}
