package org.igroteka.play.tournaments.view;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.igroteka.core.Side;
import org.igroteka.play.tournaments.Board;
import org.igroteka.play.tournaments.BoardResult;
import org.igroteka.play.tournaments.Entrant;
import org.igroteka.play.tournaments.Tournament;

/**
 * One line of the standings.
 *
 * @param rank is shared by those who are level on points and on both tie-breaks
 * @param id the entrant's
 * @param buchholz the sum of the opponents' points
 * @param sonnebornBerger the sum, over the games, of the points taken times the opponent's points
 */
public record Standing(
        int rank,
        int id,
        String name,
        EntrantNames.Kind kind,
        Entrant.Presence presence,
        double points,
        double buchholz,
        double sonnebornBerger) {
    private static final Comparator<Standing> BEST_FIRST = Comparator.comparingDouble(Standing::points)
            .thenComparingDouble(Standing::buchholz)
            .thenComparingDouble(Standing::sonnebornBerger)
            .reversed();

    /** The standings. A forfeit counts like a played game, and a bye adds nothing to its player's own tie-breaks. */
    public static List<Standing> of(Tournament tournament, EntrantNames names) {
        Map<Integer, Double> points = tournament.points();
        Map<Integer, Double> buchholz = new HashMap<>();
        Map<Integer, Double> berger = new HashMap<>();
        for (Board board : tournament.boards()) {
            BoardResult result = board.result();
            if (result != null) {
                for (Side side : Side.values()) {
                    double opponents = points.getOrDefault(board.player(side.opponent()), 0.0);
                    buchholz.merge(board.player(side), board.returnGame() ? 0 : opponents, Double::sum);
                    berger.merge(board.player(side), result.points(side) * opponents, Double::sum);
                }
            }
        }
        return ranked(tournament.entrants().stream()
                .map(entrant -> new Standing(
                        0,
                        entrant.id(),
                        names.of(entrant),
                        names.kind(entrant),
                        entrant.presence(),
                        points.getOrDefault(entrant.id(), 0.0),
                        buchholz.getOrDefault(entrant.id(), 0.0),
                        berger.getOrDefault(entrant.id(), 0.0)))
                .sorted(BEST_FIRST)
                .toList());
    }

    private static List<Standing> ranked(List<Standing> sorted) {
        List<Standing> ranked = new ArrayList<>();
        for (Standing line : sorted) {
            Standing above = ranked.isEmpty() ? null : ranked.get(ranked.size() - 1);
            int rank = above != null && BEST_FIRST.compare(above, line) == 0 ? above.rank : ranked.size() + 1;
            ranked.add(new Standing(
                    rank,
                    line.id,
                    line.name,
                    line.kind,
                    line.presence,
                    line.points,
                    line.buchholz,
                    line.sonnebornBerger));
        }
        return ranked;
    }
}
