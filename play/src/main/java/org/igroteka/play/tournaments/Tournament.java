package org.igroteka.play.tournaments;

import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.igroteka.core.Side;
import org.jspecify.annotations.Nullable;

/**
 * A tournament at one version.
 *
 * @param version counts every change but the ends of games on the server
 * @param organiser an account's id, or null once that account is deleted
 * @param entrants in the order of their ids
 * @param boards in the order of rounds and numbers
 */
public record Tournament(
        String id,
        int version,
        @Nullable String organiser,
        long createdAt,
        TournamentSettings settings,
        Desk desk,
        List<Entrant> entrants,
        List<Board> boards) {
    public static final int MAX_PLAYERS = 256;

    /**
     * The state of the organiser's desk.
     *
     * @param entries how many there have been, those struck off included
     * @param entriesOpen whether new players may join by themselves
     * @param ended whether it was ended before its last round
     */
    public record Desk(int entries, boolean entriesOpen, boolean ended) {}

    public static Tournament begin(String id, String organiser, long createdAt, TournamentSettings settings) {
        return new Tournament(id, 0, organiser, createdAt, settings, new Desk(0, true, false), List.of(), List.of());
    }

    public int roundsPaired() {
        return boards.isEmpty() ? 0 : boards.get(boards.size() - 1).round();
    }

    public List<Board> round(int round) {
        return boards.stream().filter(board -> board.round() == round).toList();
    }

    /** How many rounds there are to be. After a late entry into a round robin, that is the least that can be needed. */
    public int plannedRounds() {
        if (settings.rounds() != null) {
            return settings.rounds();
        }
        int players = entrants.size();
        if (players < 2) {
            return 0;
        }
        Collection<Integer> left = opponentsLeft().values();
        int pairsLeft = left.stream().mapToInt(Integer::intValue).sum() / 2;
        int pairsARound = players / 2;
        return roundsPaired() + Math.max(Collections.max(left), (pairsLeft + pairsARound - 1) / pairsARound);
    }

    /** How many of the others each player has yet to meet. */
    public Map<Integer, Integer> opponentsLeft() {
        Map<Integer, Integer> left = new HashMap<>();
        entrants.forEach(entrant -> left.put(entrant.id(), entrants.size() - 1));
        for (Board board : boards) {
            if (!board.isBye() && !board.returnGame()) {
                left.merge(board.player(Side.FIRST), -1, Integer::sum);
                left.merge(board.player(Side.SECOND), -1, Integer::sum);
            }
        }
        return left;
    }

    /** The points of each player. A bye is worth a point for each game of a pairing. */
    public Map<Integer, Double> points() {
        Map<Integer, Double> points = new HashMap<>();
        entrants.forEach(entrant -> points.put(entrant.id(), 0.0));
        for (Board board : boards) {
            BoardResult result = board.result();
            if (board.isBye()) {
                points.merge(board.first(), (double) settings.gamesPerPairing(), Double::sum);
            } else if (result != null) {
                for (Side side : Side.values()) {
                    points.merge(board.player(side), result.points(side), Double::sum);
                }
            }
        }
        return points;
    }

    public boolean hasRoundsLeft() {
        return !desk.ended() && (boards.isEmpty() || roundsPaired() < plannedRounds());
    }

    public TournamentStatus status() {
        if (hasRoundsLeft()) {
            return boards.isEmpty() ? TournamentStatus.REGISTERING : TournamentStatus.PLAYING;
        }
        return desk.ended() || boards.stream().allMatch(Board::isDecided)
                ? TournamentStatus.FINISHED
                : TournamentStatus.PLAYING;
    }

    public Entrant entrant(int id) {
        return entrants.stream()
                .filter(entrant -> entrant.id() == id)
                .findFirst()
                .orElseThrow(() -> TournamentError.NO_SUCH_ENTRANT.because("the tournament has no player " + id));
    }

    public Optional<Entrant> entrantOf(String account) {
        return entrants.stream()
                .filter(entrant -> account.equals(entrant.account()))
                .findFirst();
    }

    public void requireOrganiser(@Nullable String account) {
        if (organiser == null || !organiser.equals(account)) {
            throw TournamentError.NOT_ORGANISER.because("only the tournament's organiser can do that");
        }
    }

    public void requireRoundsLeft() {
        if (!hasRoundsLeft()) {
            throw TournamentError.TOURNAMENT_OVER.because("the tournament has no more rounds");
        }
    }

    public void requireAllResults() {
        long missing = boards.stream().filter(board -> !board.isDecided()).count();
        if (missing > 0) {
            throw TournamentError.ROUND_UNFINISHED.because(
                    "round " + roundsPaired() + " has no result yet on " + missing + " of its boards");
        }
    }

    /** This tournament with no more rounds to come. */
    public Tournament end() {
        requireAllResults();
        return with(new Desk(desk.entries(), false, true));
    }

    Tournament with(Desk next) {
        return new Tournament(id, version, organiser, createdAt, settings, next, entrants, boards);
    }

    Tournament withEntrants(Stream<Entrant> next) {
        return new Tournament(id, version, organiser, createdAt, settings, desk, next.toList(), boards);
    }

    public Tournament withBoards(Stream<Board> next) {
        return new Tournament(id, version, organiser, createdAt, settings, desk, entrants, next.toList());
    }
}
