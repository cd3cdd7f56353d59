package org.igroteka.dao.view;

import java.util.ArrayList;
import java.util.List;
import org.igroteka.core.Action;
import org.igroteka.core.Side;
import org.igroteka.core.spi.Cause;
import org.igroteka.core.spi.Cause.Kind;
import org.igroteka.core.spi.Coach;
import org.igroteka.core.spi.Contrasts;
import org.igroteka.core.spi.Sequel;
import org.igroteka.dao.board.Actions;
import org.igroteka.dao.board.Board;
import org.igroteka.dao.board.Cells;
import org.igroteka.dao.rules.ActionReader;
import org.igroteka.dao.rules.DaoPosition;

/** Compares lines by the race to Dao, the riders' grip on the giants, and the ladders of jumps that feed it. */
public final class DaoCoach implements Coach {
    private static final double HOLD = 1.6;
    private static final double LEADERS_STEP = 0.8;
    private static final double ANY_STEP = 0.3;
    private static final double RIDER_ABOARD = 0.4;
    private static final double BOARDER = 0.35;
    private static final double GUARD = 0.25;
    private static final double STRAGGLER = 0.25;
    private static final double FLING = 0.45;
    private static final double BAD_LANDING = 1.2;

    @Override
    public void compare(Sequel played, Sequel better, Contrasts found) {
        if (played.start().toAct() == Side.FIRST) {
            forGiants(played, better, found);
        } else {
            forRiders(played, better, found);
        }
    }

    private static void forGiants(Sequel line, Sequel other, Contrasts found) {
        Standing played = new Standing(line.end());
        Standing better = new Standing(other.end());
        List<String> leader = shown(line, List.of(played.leader()));
        List<String> caught = new ArrayList<>(shown(line, played.held()));
        caught.removeAll(shown(line, other, better.held()));
        found.more(Kind.GIANT_HELD, played.held().size(), better.held().size(), HOLD, caught);
        int steps = played.steps(played.leader());
        found.more(Kind.GIANT_SLOWED, steps, better.steps(better.leader()), LEADERS_STEP, leader);
        found.more(Kind.GIANTS_LAG, played.allSteps(), better.allSteps(), ANY_STEP, List.of());
        found.more(Kind.GIANTS_BOARDED, played.aboard(), better.aboard(), RIDER_ABOARD, List.of());
        found.more(Kind.GIANT_IN_REACH, played.boarders(), better.boarders(), BOARDER, leader);
        found.more(Kind.GIANT_OUTNUMBERED, played.guards(), better.guards(), GUARD, leader);
        int stragglers = played.stragglers().size();
        found.fewer(Kind.RIDERS_UNITED, stragglers, better.stragglers().size(), STRAGGLER, List.of());
        if (returning(other).isEmpty()) {
            returning(line).forEach(cell -> found.add(Cause.at(Kind.LANDS_TOO_NEAR, Cells.name(cell)), BAD_LANDING));
        }
    }

    private static void forRiders(Sequel line, Sequel other, Contrasts found) {
        Standing played = new Standing(line.end());
        Standing better = new Standing(other.end());
        List<String> leader = shown(line, List.of(played.leader()));
        List<String> spared = new ArrayList<>(shown(line, other, better.held()));
        spared.removeAll(shown(line, played.held()));
        found.fewer(Kind.MISSES_HOLD, played.held().size(), better.held().size(), HOLD, spared);
        int steps = played.steps(played.leader());
        found.fewer(Kind.GIANT_ADVANCES, steps, better.steps(better.leader()), LEADERS_STEP, leader);
        found.fewer(Kind.GIANTS_CLOSE_IN, played.allSteps(), better.allSteps(), ANY_STEP, List.of());
        found.fewer(Kind.FEWER_ABOARD, played.aboard(), better.aboard(), RIDER_ABOARD, List.of());
        found.fewer(Kind.NO_LADDER, played.boarders(), better.boarders(), BOARDER, leader);
        found.fewer(Kind.THIN_GUARD, played.guards(), better.guards(), GUARD, leader);
        List<String> alone = new Standing(line.shown())
                .stragglers().stream().map(Cells::name).toList();
        int stragglers = played.stragglers().size();
        found.more(Kind.RIDERS_SCATTERED, stragglers, better.stragglers().size(), STRAGGLER, alone);
        // A count of what happened along the way has nothing to set against a line with no turns.
        if (!other.turns().isEmpty()) {
            found.more(Kind.RIDERS_FLUNG, landings(line), landings(other), FLING, List.of());
        }
    }

    private static int landings(Sequel line) {
        int count = 0;
        for (int turn = 0; turn < line.turns().size(); turn++) {
            count += actions(line, turn, Actions.LANDING).size();
        }
        return count;
    }

    /** The cells on which the first turn lands a rider that the reply takes on to a giant. */
    private static List<Integer> returning(Sequel line) {
        if (line.turns().size() < 2) {
            return List.of();
        }
        Standing shown = new Standing(line.shown());
        List<Integer> landed =
                actions(line, 0, Actions.LANDING).stream().map(Actions::to).toList();
        return actions(line, 1, Actions.RIDER_MOVE).stream()
                .filter(move -> landed.contains(Actions.from(move)) && shown.isCovered(Actions.to(move)))
                .map(Actions::from)
                .toList();
    }

    private static List<String> shown(Sequel line, List<Integer> giants) {
        return shown(line, line, giants);
    }

    /** Where giants from the end of either line stand after the played turn. */
    private static List<String> shown(Sequel played, Sequel line, List<Integer> giants) {
        List<String> cells = new ArrayList<>();
        for (int giant : giants) {
            int cell = giant;
            for (int turn = line.turns().size() - 1; turn >= 0; turn--) {
                for (int step : actions(line, turn, Actions.GIANT_STEP)) {
                    cell = Actions.to(step) == cell ? Actions.from(step) : cell;
                }
            }
            for (int step : actions(played, 0, Actions.GIANT_STEP)) {
                cell = Actions.from(step) == cell ? Actions.to(step) : cell;
            }
            cells.add(Cells.name(cell));
        }
        return cells;
    }

    private static List<Integer> actions(Sequel line, int turn, int kind) {
        Board board = DaoPosition.boardOf(line.positions().get(turn));
        List<Integer> found = new ArrayList<>();
        for (Action action : line.turns().get(turn).actions()) {
            int read = ActionReader.read(board, action.notation());
            board.make(read);
            if (Actions.kind(read) == kind) {
                found.add(read);
            }
        }
        return found;
    }
}
