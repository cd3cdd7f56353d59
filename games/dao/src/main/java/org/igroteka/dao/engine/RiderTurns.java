package org.igroteka.dao.engine;

import java.util.Arrays;
import org.igroteka.dao.board.Actions;
import org.igroteka.dao.board.Board;
import org.igroteka.dao.board.Cells;
import org.igroteka.dao.tactics.Holds;
import org.igroteka.dao.tactics.Threats;

/**
 * Chooses a few of the riders' hundred thousand turns. A beam grows them a move at a time under the evaluation, and the
 * ways to hold each giant join it, since a beam would drop a move that only prepares a hold.
 */
final class RiderTurns {
    private static final int SEEN_SLOTS = 1 << 11;
    private static final int SEEN_BEFORE = Integer.MIN_VALUE;

    private final CountingEvaluator evaluator;
    private final Holds holds = new Holds();
    private final MovePicker picker = new MovePicker();
    /** The unfinished turns of each length. */
    private final TurnList[] beams = new TurnList[Board.MOVES_IN_A_TURN];

    private final TurnList finished = new TurnList();
    private final long[] pinned = new long[Cells.LATTICES];
    private final long[] undos = new long[Board.MOVES_IN_A_TURN];
    private final long[] seen = new long[SEEN_SLOTS];
    private long generation;

    RiderTurns(CountingEvaluator evaluator) {
        this.evaluator = evaluator;
        Arrays.setAll(beams, length -> new TurnList());
    }

    /** The turns, of which none lets a giant win at once; so the list is empty when all would. */
    TurnList generate(Board board, Breadth breadth, Attention attention) {
        generation++;
        finished.clear(breadth.riderTurns(), breadth.alike());
        for (TurnList beam : beams) {
            beam.clear(breadth.beam(), breadth.alike());
        }
        int atTheGate = Threats.atTheGate(board);
        int held = Threats.held(board);
        for (int lattice = 0; lattice < Cells.LATTICES; lattice++) {
            pinned[lattice] = Threats.cellsOf(board, atTheGate, lattice);
        }
        if ((atTheGate & ~held) == 0) {
            beams[0].offer(Actions.NO_TURN, score(board), 0);
        } else if (!offerHolds(board, atTheGate | held, 2 * breadth.beam())) {
            offerHolds(board, atTheGate, 2 * breadth.beam());
        }
        for (int free = Holds.EVERY_GIANT & ~held & ~atTheGate; free != 0; free &= free - 1) {
            int giant = Integer.lowestOneBit(free);
            if (attention.notices(giant)) {
                offerHolds(board, giant | held | atTheGate, breadth.beam());
            }
        }
        for (TurnList beam : beams) {
            for (int i = 0; i < beam.size(); i++) {
                extend(board, beam.turn(i), beam.score(i), breadth.moves(), attention);
            }
        }
        if (finished.size() == 0) {
            long lastResort = holds.wholeTurn(board, atTheGate);
            if (lastResort != Actions.NO_TURN) {
                finished.offer(lastResort, 0, 0);
            }
        }
        return finished;
    }

    void forget() {
        picker.forget();
        Arrays.fill(seen, 0);
        generation = 0;
    }

    private boolean offerHolds(Board board, int giants, int limit) {
        int plans = holds.plan(board, giants, Math.min(limit, Holds.MAX_PLANS));
        for (int i = 0; i < plans; i++) {
            long plan = holds.planAt(i);
            board.makeTurn(plan, undos, 0);
            offer(board, plan);
            board.unmakeTurn(plan, undos, 0);
        }
        return plans > 0;
    }

    private void extend(Board board, long turn, int scoreSoFar, int moves, Attention attention) {
        board.makeTurn(turn, undos, 0);
        int count = picker.pick(board, pinned, moves, attention);
        for (int i = 0; i < count; i++) {
            int move = picker.move(i);
            long undo = board.make(move);
            int score = offer(board, Actions.append(turn, move));
            board.unmake(move, undo);
            if (score != SEEN_BEFORE) {
                picker.learn(i, score - scoreSoFar);
            }
        }
        board.unmakeTurn(turn, undos, 0);
    }

    /** Evaluates a turn that stands made, unless another order of its moves came first, and returns its score. */
    private int offer(Board board, long turn) {
        long key = board.hash() + generation;
        int slot = (int) key & (SEEN_SLOTS - 1);
        if (seen[slot] == key) {
            return SEEN_BEFORE;
        }
        seen[slot] = key;
        int score = score(board);
        (board.ridersToAct() ? beams[Actions.length(turn)] : finished).offer(turn, score, loads(board));
        return score;
    }

    /** What the position would be worth to the riders if their turn ended here. */
    private int score(Board board) {
        return -evaluator.forGiants(board, false);
    }

    /** Turns that leave the same number of riders on each giant are of one kind. */
    private static int loads(Board board) {
        int loads = 0;
        for (int i = 0; i < Board.GIANTS; i++) {
            loads = loads * (Board.HOLDING_RIDERS + 1) + board.load(board.giant(i));
        }
        return loads;
    }
}
