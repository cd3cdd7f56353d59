package org.igroteka.play.tournaments.pairing;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.igroteka.core.Side;
import org.igroteka.play.tournaments.Board;
import org.igroteka.play.tournaments.BoardResult;
import org.igroteka.play.tournaments.Entrant;
import org.igroteka.play.tournaments.Entries;
import org.igroteka.play.tournaments.PairingSystem;
import org.igroteka.play.tournaments.Tournament;
import org.igroteka.play.tournaments.TournamentError;
import org.jspecify.annotations.Nullable;

/** Adds a round to a tournament. Its host then starts a game on each board that {@link #needsGame}. */
public final class NextRound {
    private NextRound() {}

    /** With {@code wanted}, the number of the round, asking again for one that has been paired changes nothing. */
    public static Tournament pair(Tournament tournament, @Nullable Integer wanted) {
        int round = tournament.roundsPaired() + 1;
        if (wanted != null && wanted >= 1 && wanted < round) {
            return tournament;
        }
        if (wanted != null && wanted != round) {
            throw TournamentError.WRONG_ROUND.because("the next round is " + round + ", not " + wanted);
        }
        tournament.requireRoundsLeft();
        tournament.requireAllResults();
        if (tournament.entrants().stream().filter(Entrant::isActive).count() < 2) {
            throw TournamentError.TOO_FEW_PLAYERS.because("a round needs at least two players");
        }
        boolean swiss = tournament.settings().system() == PairingSystem.SWISS;
        List<Board> boards = boards(tournament, round, swiss ? Swiss.pair(tournament) : RoundRobin.pair(tournament));
        Tournament next = tournament.withBoards(Stream.concat(tournament.boards().stream(), boards.stream()));
        // A late entry lengthens a round robin for everyone, so it needs the organiser's leave.
        return !swiss && round == 1 ? Entries.open(next, false) : next;
    }

    private static List<Board> boards(Tournament tournament, int round, List<Meeting> meetings) {
        List<Board> boards = new ArrayList<>();
        for (Meeting meeting : meetings) {
            Integer second = meeting.second();
            if (second == null) {
                boards.add(Board.bye(round, boards.size() + 1, meeting.first()));
                continue;
            }
            for (int game = 0; game < tournament.settings().gamesPerPairing(); game++) {
                boolean back = game == 1;
                Entrant one = tournament.entrant(back ? second : meeting.first());
                Entrant other = tournament.entrant(back ? meeting.first() : second);
                BoardResult ruling = one.isActive() && other.isActive()
                        ? null
                        : BoardResult.forfeit(one.isActive(), other.isActive());
                boards.add(new Board(round, boards.size() + 1, back, one.id(), other.id(), null, null, ruling));
            }
        }
        return boards;
    }

    /** Whether a new board is played on the server, which takes two accounts. */
    public static boolean needsGame(Tournament tournament, Board board) {
        return !tournament.settings().overTheBoard()
                && !board.isDecided()
                && Stream.of(Side.values())
                        .allMatch(side -> tournament.entrant(board.player(side)).account() != null);
    }
}
