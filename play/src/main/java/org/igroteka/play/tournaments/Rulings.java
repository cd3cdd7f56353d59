package org.igroteka.play.tournaments;

import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import org.igroteka.core.Side;
import org.jspecify.annotations.Nullable;

/** The organiser's results: from real boards, corrections and no-shows. */
public final class Rulings {
    private Rulings() {}

    /**
     * Gives a board its result.
     *
     * @param replaces the result that the organiser saw there, so that one that has come in since is not overwritten
     */
    public static Tournament enter(
            Tournament tournament, int round, int number, BoardResult result, @Nullable BoardResult replaces) {
        Board board = tournament.round(round).stream()
                .filter(other -> other.number() == number && !other.isBye())
                .findFirst()
                .orElseThrow(() ->
                        TournamentError.NO_SUCH_BOARD.because("round " + round + " has no game on board " + number));
        if (board.result() == result) {
            return tournament;
        }
        if (board.result() != replaces) {
            throw TournamentError.RESULT_CHANGED.because("to correct a result, give the present one as 'replaces'");
        }
        return rule(tournament, board, result);
    }

    /**
     * Forfeits the games of a round that have not begun, and withdraws those who did not come.
     *
     * @param awaited for a game in which the two have not both moved, the side that is to move
     */
    public static Tournament forfeitNoShows(
            Tournament tournament, int round, Function<String, Optional<Side>> awaited) {
        Tournament next = tournament;
        Set<Integer> absent = new HashSet<>();
        boolean firstGameGoesOn = false;
        for (Board board : tournament.round(round)) {
            Optional<Side> mover =
                    board.game() == null || board.isDecided() ? Optional.empty() : awaited.apply(board.game());
            // Nobody is late for a return game while the first is being played.
            if (mover.isPresent() && !(board.returnGame() && firstGameGoesOn)) {
                Predicate<Integer> gone =
                        id -> absent.contains(id) || !tournament.entrant(id).isActive();
                int first = board.player(Side.FIRST);
                int second = board.player(Side.SECOND);
                if (!gone.test(first) && !gone.test(second)) {
                    absent.add(board.player(mover.get()));
                }
                next = rule(next, board, BoardResult.forfeit(!gone.test(first), !gone.test(second)));
            }
            firstGameGoesOn = !board.isDecided() && mover.isEmpty();
        }
        for (int id : absent) {
            next = Entries.set(next, id, Entrant.Presence.WITHDRAWN);
        }
        return next;
    }

    private static Tournament rule(Tournament tournament, Board board, BoardResult result) {
        return tournament.withBoards(
                tournament.boards().stream().map(other -> other.equals(board) ? board.ruled(result) : other));
    }
}
