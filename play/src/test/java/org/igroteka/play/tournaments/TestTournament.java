package org.igroteka.play.tournaments;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.igroteka.play.tournaments.pairing.NextRound;
import org.igroteka.play.tournaments.view.EntrantNames;

/** Tournaments of names alone, whose results the test enters. */
final class TestTournament {
    static final EntrantNames NO_ACCOUNTS = new EntrantNames(Map.of(), Set.of());

    private TestTournament() {}

    static Tournament swiss(int players, int rounds) {
        return of(players, rounds, 1);
    }

    static Tournament roundRobin(int players) {
        return of(players, null, 1);
    }

    /** A Swiss if it has a number of rounds. The players are P1, P2 and so on. */
    static Tournament of(int players, Integer rounds, int gamesPerPairing) {
        PairingSystem system = rounds == null ? PairingSystem.ROUND_ROBIN : PairingSystem.SWISS;
        TournamentSettings settings =
                new TournamentSettings("Cup", "hive", system, rounds, null, false, gamesPerPairing, false, false);
        List<String> names =
                IntStream.rangeClosed(1, players).mapToObj(id -> "P" + id).toList();
        return Entries.add(Tournament.begin("cup", "organiser", 0, settings), names, List.of());
    }

    static Tournament add(Tournament tournament, String... names) {
        return Entries.add(tournament, List.of(names), List.of());
    }

    /** Pairs a round, and ends each of its games. */
    static Tournament playRound(Tournament tournament, Function<Board, BoardResult> result) {
        Tournament paired = NextRound.pair(tournament, null);
        return paired.withBoards(
                paired.boards().stream().map(board -> board.isDecided() ? board : board.ruled(result.apply(board))));
    }

    static Tournament playOut(Tournament tournament, Function<Board, BoardResult> result) {
        Tournament now = tournament;
        while (now.status() != TournamentStatus.FINISHED) {
            now = playRound(now, result);
        }
        return now;
    }

    static Function<Board, BoardResult> atRandom(Random random) {
        return board -> List.of(BoardResult.values()).get(random.nextInt(random.nextInt(10) == 0 ? 6 : 3));
    }

    static BoardResult lowerIdWins(Board board) {
        return board.first() < board.second() ? BoardResult.FIRST_WINS : BoardResult.SECOND_WINS;
    }

    /** A round as {@code 1-2 4-3 5-bye}. */
    static String describe(Tournament tournament, int round) {
        return tournament.round(round).stream()
                .map(board -> board.first() + "-" + (board.isBye() ? "bye" : board.second()))
                .collect(Collectors.joining(" "));
    }

    static void assertRefused(TournamentError error, Runnable request) {
        assertThatThrownBy(request::run)
                .isInstanceOfSatisfying(
                        TournamentException.class, e -> assertThat(e.error()).isEqualTo(error));
    }
}
