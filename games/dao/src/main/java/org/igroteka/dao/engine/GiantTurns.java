package org.igroteka.dao.engine;

import org.igroteka.dao.board.Actions;
import org.igroteka.dao.board.Board;
import org.igroteka.dao.board.Moves;

/** Chooses the giants' turns: every step and throw, each with the best of a few landings. */
final class GiantTurns {
    /** One cell for a second airborne rider. */
    private static final int SPARE_LANDINGS = 1;

    private final CountingEvaluator evaluator;
    private final Landings landings = new Landings();
    private final TurnList finished = new TurnList();
    private final int[] actions = new int[Moves.MAX];
    private final int[] anyLanding = new int[Moves.MAX];
    private int wanted;
    /** How many cells are on the short list; 0 until a turn needs one. */
    private int listed;

    GiantTurns(CountingEvaluator evaluator) {
        this.evaluator = evaluator;
    }

    TurnList generate(Board board, Breadth breadth, Attention attention) {
        if (board.airborne() > 0) {
            begin(breadth, breadth.giantTurns());
            land(board, Actions.NO_TURN, 0);
            return finished;
        }
        // Another landing changes less than another rider's move does.
        begin(breadth, Math.max(1, breadth.alike() - 1));
        int count = Moves.generate(board, actions);
        int firstSeen = attention.firstSeen(count);
        for (int i = count - 1; i >= 0; i--) {
            if (i == firstSeen || attention.notices(actions[i])) {
                carryOn(board, Actions.NO_TURN, actions[i], 0);
            }
        }
        return finished;
    }

    /** The turns that bring a giant to one step from the capital. */
    TurnList threats(Board board, Breadth breadth) {
        begin(breadth, 1);
        for (int i = Moves.generate(board, actions) - 1; i >= 0; i--) {
            if (threatens(board, actions[i])) {
                carryOn(board, Actions.NO_TURN, actions[i], 0);
            }
        }
        return finished;
    }

    private void begin(Breadth breadth, int turnsForAnAction) {
        finished.clear(breadth.giantTurns(), turnsForAnAction);
        wanted = breadth.landings();
        listed = 0;
    }

    private static boolean threatens(Board board, int action) {
        return Actions.kind(action) == Actions.GIANT_STEP
                && board.rules().layout().stepsToCapital(Actions.to(action)) == 1;
    }

    private void carryOn(Board board, long turn, int action, int nextCell) {
        long longer = Actions.append(turn, action);
        long undo = board.make(action);
        if (board.isTurnStart()) {
            finished.offer(longer, evaluator.forGiants(board, true), Actions.at(longer, 0));
        } else {
            land(board, longer, nextCell);
        }
        board.unmake(action, undo);
    }

    private void land(Board board, long turn, int firstCell) {
        if (listed == 0) {
            listed = landings.choose(board, wanted + SPARE_LANDINGS);
        }
        int tried = 0;
        int limit = board.airborne() > 1 ? (wanted + 1) / 2 : wanted;
        for (int i = firstCell; i < listed && tried < limit; i++) {
            int landing = Actions.landing(landings.cell(i));
            if (Moves.isLegal(board, landing)) {
                tried++;
                carryOn(board, turn, landing, i + 1);
            }
        }
        // The list was made after another action, and this one may have covered it.
        if (tried == 0 && Moves.generate(board, anyLanding) > 0) {
            carryOn(board, turn, anyLanding[0], 0);
        }
    }
}
