package org.igroteka.dao.evaluation;

import org.igroteka.dao.rules.Board;
import org.igroteka.dao.rules.Cells;
import org.igroteka.dao.rules.Layout;

/** The race between each giant's steps and the moves that holding it would cost. */
final class GiantTerms {
    private static final int STEPS = 8;
    private static final int FREE_GIANTS = Board.GIANTS;
    /** The column of a race in which the riders have exactly the moves that they need. */
    private static final int EVEN_RACE = 13;

    private static final int GARRISON_RADIUS = 3;

    private static final Table LOAD = Table.named("load", STEPS, 5);
    private static final Table LONG_MARCH = Table.named("long-march", 1, 1);
    private static final Table APPROACH = Table.named("approach", STEPS, 5);
    private static final Table COST = Table.named("cost", STEPS, 16);
    private static final Table UNFILLABLE = Table.named("unfillable", STEPS, 5);
    private static final Table IN_ONE = Table.named("in-one", STEPS, 8);
    private static final Table IN_TWO = Table.named("in-two", STEPS, 10);
    private static final Table NEARBY = Table.named("nearby", STEPS, 14);
    private static final Table GARRISON = Table.named("garrison", STEPS, 14);
    private static final Table FLING = Table.named("fling", STEPS, 3);
    private static final Table BOARDING = Table.named("boarding", Board.HOLDING_RIDERS, 10);
    private static final Table STEPS_BY_FREE = Table.named("steps-by-free", FREE_GIANTS, STEPS);
    private static final Table LOAD_BY_FREE = Table.named("load-by-free", FREE_GIANTS, Board.HOLDING_RIDERS);
    private static final Table COST_BY_FREE = Table.named("cost-by-free", FREE_GIANTS, 16);
    private static final Table LEADER = Table.named("leader", FREE_GIANTS, STEPS);
    private static final Table BEST_RACE = Table.named("best-race", FREE_GIANTS, 20);
    private static final Table SECOND_RACE = Table.named("second-race", 1, 20);
    private static final Table BARE = Table.named("bare", 1, 17);

    private final Siege siege = new Siege();
    private final Tally tally;
    private final Forces forces;

    GiantTerms(Tally tally, Forces forces) {
        this.tally = tally;
        this.forces = forces;
    }

    void add(Board board, Terrain terrain) {
        int bare = 0;
        int fewestSteps = STEPS;
        int bestRace = 0;
        int secondRace = 0;
        for (int i = 0; i < Board.GIANTS; i++) {
            int giant = board.giant(i);
            int load = forces.load(i);
            int steps = Math.max(1, terrain.layout().stepsToCapital(giant));
            tally.add(LOAD, steps - 1, load);
            if (load < Board.HOLDING_RIDERS) {
                siege.measure(board, forces, giant, Board.HOLDING_RIDERS - load);
                addSiege(steps - 1, load);
                addMarch(terrain, giant, steps);
                int race = EVEN_RACE + siege.cost() - Board.MOVES_IN_A_TURN * (steps - 1);
                secondRace = Math.max(secondRace, Math.min(race, bestRace));
                bestRace = Math.max(bestRace, race);
                fewestSteps = Math.min(fewestSteps, steps);
                bare += Board.HOLDING_RIDERS - load;
            }
        }
        tally.add(BARE, 0, bare);
        tally.add(LEADER, forces.freeCount() - 1, fewestSteps - 1);
        tally.add(BEST_RACE, forces.freeCount() - 1, bestRace);
        tally.add(SECOND_RACE, 0, secondRace);
    }

    private void addSiege(int stepsRow, int load) {
        int freeRow = forces.freeCount() - 1;
        tally.add(COST, stepsRow, siege.cost() - 1);
        tally.add(UNFILLABLE, stepsRow, Board.HOLDING_RIDERS - load - siege.fillable());
        tally.add(IN_ONE, stepsRow, load + siege.oneMoveAway());
        tally.add(IN_TWO, stepsRow, load + siege.twoMovesAway());
        tally.add(NEARBY, stepsRow, load + siege.nearby());
        tally.add(BOARDING, load, siege.twoMovesAway());
        tally.add(STEPS_BY_FREE, freeRow, stepsRow);
        tally.add(LOAD_BY_FREE, freeRow, load);
        tally.add(COST_BY_FREE, freeRow, siege.cost() - 1);
    }

    private void addMarch(Terrain terrain, int giant, int steps) {
        tally.add(LONG_MARCH, 0, 0, Math.max(0, steps - STEPS));
        tally.add(APPROACH, steps - 1, terrain.sidesteps(giant));
        tally.add(GARRISON, steps - 1, forces.groundRidersAround(terrain.entry(giant), GARRISON_RADIUS));
        tally.add(FLING, steps - 1, mostFlung(terrain.layout(), giant));
    }

    /** The most riders that a step towards the capital would fling. */
    private int mostFlung(Layout layout, int giant) {
        int most = 0;
        for (int direction = 0; direction < Cells.DIRECTIONS; direction++) {
            int to = Cells.neighbour(giant, direction);
            if (layout.stepsToCapital(to) < layout.stepsToCapital(giant)) {
                most = Math.max(most, forces.groundRidersAround(to, 0));
            }
        }
        return most;
    }
}
