package org.igroteka.dao.eval;

import org.igroteka.dao.board.Board;
import org.igroteka.dao.board.Cells;
import org.igroteka.dao.board.Layout;
import org.igroteka.search.network.Accumulators;

/** The race between each giant's steps and the moves that holding it would cost. */
final class GiantFeatures {
    private static final int STEPS = 8;
    private static final int FREE_GIANTS = Board.GIANTS;
    /** The column of a race in which the riders have exactly the moves that they need. */
    private static final int EVEN_RACE = 13;

    private static final int GARRISON_RADIUS = 3;

    private static final int SLOTS_OF_A_FREE_GIANT = 12;

    static final int SLOTS = Board.GIANTS * (1 + SLOTS_OF_A_FREE_GIANT) + 4;

    // The rows of these are a giant's steps from the capital.
    private static final Block LOAD = new Block(Accumulators.NONE + 1, STEPS, 5);
    private static final Block APPROACH = LOAD.then(STEPS, 5);
    private static final Block COST = APPROACH.then(STEPS, 16);
    private static final Block UNFILLABLE = COST.then(STEPS, 5);
    private static final Block IN_ONE = UNFILLABLE.then(STEPS, 8);
    private static final Block IN_TWO = IN_ONE.then(STEPS, 10);
    private static final Block NEARBY = IN_TWO.then(STEPS, 14);
    private static final Block GARRISON = NEARBY.then(STEPS, 14);
    private static final Block FLING = GARRISON.then(STEPS, 3);

    private static final Block BOARDING = FLING.then(Board.HOLDING_RIDERS, 10);
    private static final Block STEPS_BY_FREE = BOARDING.then(FREE_GIANTS, STEPS);
    private static final Block LOAD_BY_FREE = STEPS_BY_FREE.then(FREE_GIANTS, Board.HOLDING_RIDERS);
    private static final Block COST_BY_FREE = LOAD_BY_FREE.then(FREE_GIANTS, 16);
    private static final Block LEADER = COST_BY_FREE.then(FREE_GIANTS, STEPS);
    private static final Block BEST_RACE = LEADER.then(FREE_GIANTS, 20);
    private static final Block SECOND_RACE = BEST_RACE.then(1, 20);

    static final Block BARE = SECOND_RACE.then(1, 17);

    private final Siege siege = new Siege();
    private final Slots slots;
    private final Forces forces;
    private int stepsOutOfSight;

    GiantFeatures(Slots slots, Forces forces) {
        this.slots = slots;
        this.forces = forces;
    }

    void read(Board board, Terrain terrain) {
        stepsOutOfSight = 0;
        int bare = 0;
        int fewestSteps = STEPS;
        int bestRace = 0;
        int secondRace = 0;
        for (int i = 0; i < Board.GIANTS; i++) {
            int giant = board.giant(i);
            int load = forces.load(i);
            int steps = Math.max(1, terrain.layout().stepsToCapital(giant));
            slots.put(LOAD, steps - 1, load);
            if (load < Board.HOLDING_RIDERS) {
                siege.measure(board, forces, giant, Board.HOLDING_RIDERS - load);
                addSiege(steps - 1, load);
                addMarch(terrain, giant, steps);
                int race = EVEN_RACE + siege.cost() - Board.MOVES_IN_A_TURN * (steps - 1);
                secondRace = Math.max(secondRace, Math.min(race, bestRace));
                bestRace = Math.max(bestRace, race);
                fewestSteps = Math.min(fewestSteps, steps);
                bare += Board.HOLDING_RIDERS - load;
            } else {
                slots.skip(SLOTS_OF_A_FREE_GIANT);
            }
        }
        slots.put(BARE, 0, bare);
        slots.put(LEADER, forces.freeCount() - 1, fewestSteps - 1);
        slots.put(BEST_RACE, forces.freeCount() - 1, bestRace);
        slots.put(SECOND_RACE, 0, secondRace);
    }

    int stepsOutOfSight() {
        return stepsOutOfSight;
    }

    private void addSiege(int stepsRow, int load) {
        int freeRow = forces.freeCount() - 1;
        slots.put(COST, stepsRow, siege.cost() - 1);
        slots.put(UNFILLABLE, stepsRow, Board.HOLDING_RIDERS - load - siege.fillable());
        slots.put(IN_ONE, stepsRow, load + siege.oneMoveAway());
        slots.put(IN_TWO, stepsRow, load + siege.twoMovesAway());
        slots.put(NEARBY, stepsRow, load + siege.nearby());
        slots.put(BOARDING, load, siege.twoMovesAway());
        slots.put(STEPS_BY_FREE, freeRow, stepsRow);
        slots.put(LOAD_BY_FREE, freeRow, load);
        slots.put(COST_BY_FREE, freeRow, siege.cost() - 1);
    }

    private void addMarch(Terrain terrain, int giant, int steps) {
        stepsOutOfSight += Math.max(0, steps - STEPS);
        slots.put(APPROACH, steps - 1, terrain.sidesteps(giant));
        slots.put(GARRISON, steps - 1, forces.groundRidersAround(terrain.entry(giant), GARRISON_RADIUS));
        slots.put(FLING, steps - 1, mostFlung(terrain.layout(), giant));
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
