package org.igroteka.dao.tactics;

import static org.igroteka.dao.board.Actions.NO_TURN;

import java.util.Arrays;
import org.igroteka.dao.board.Actions;
import org.igroteka.dao.board.Board;
import org.igroteka.dao.board.Moves;

/**
 * An exhaustive search, action by action, for a forced win or a defence. It skips only what {@link Bounds} rules out,
 * and settles the last turn of each side without listing turns.
 */
public final class Proof {
    /** The answer when the budget ran out. No turn has this number. */
    public static final long UNKNOWN = -1;

    /** A question about more turns than this is given up at once. */
    private static final int MAX_TURNS = 8;

    private static final int LEVELS = 2 * (MAX_TURNS + 1) * Board.MOVES_IN_A_TURN;
    private static final long SPREAD = 0xbf58476d1ce4e5b9L;
    /** A throw is tried after a step to the gate of the capital, and before the other steps. */
    private static final int THROW_PROMISE = -2;

    private final Holds holds = new Holds();
    private final WinsInOne wins = new WinsInOne(holds);
    private final Pull pull = new Pull();
    private final int[][] actions = new int[LEVELS][];
    private final long[] ordering = new long[Moves.MAX];
    /** The action that last worked at each level, which often works again. */
    private final int[] killers = new int[LEVELS];

    private final long[] questions;
    private final long[] answers;
    private long nodes;
    private long lastNode;

    /** It remembers two to the power of so many answers. */
    public Proof(int memoryBits) {
        questions = new long[1 << memoryBits];
        answers = new long[1 << memoryBits];
    }

    /** A turn that wins within so many turns, itself included; or {@link Actions#NO_TURN}; or {@link #UNKNOWN}. */
    public long win(Board board, int turns, long budget) {
        begin(budget);
        long turn = NO_TURN;
        for (int within = 1; within <= turns && turn == NO_TURN && !Moves.isWon(board); within++) {
            turn = within > MAX_TURNS ? UNKNOWN : find(board, true, within, 0);
        }
        return turn;
    }

    /** A turn that leaves the opponent no win within so many turns; or {@link Actions#NO_TURN}; or {@link #UNKNOWN}. */
    public long defence(Board board, int turns, long budget) {
        begin(budget);
        if (Moves.isWon(board)) {
            return NO_TURN;
        }
        return turns > MAX_TURNS ? UNKNOWN : find(board, false, Math.max(turns, 0), 0);
    }

    public void forget() {
        Arrays.fill(questions, 0);
        Arrays.fill(killers, 0);
    }

    private void begin(long budget) {
        nodes = -holds.movesTried();
        lastNode = budget;
    }

    private long find(Board board, boolean attacking, int turns, int level) {
        if (++nodes + holds.movesTried() > lastNode) {
            return UNKNOWN;
        }
        if (attacking && (turns == 0 || board.round() > Board.LAST_ROUND || !Bounds.mayWin(board, turns))) {
            return NO_TURN;
        }
        long question = question(board, attacking, turns);
        int slot = (int) question & (questions.length - 1);
        if (questions[slot] == question) {
            return answers[slot];
        }
        long answer = solve(board, attacking, turns, level);
        if (answer != UNKNOWN) {
            questions[slot] = question;
            answers[slot] = answer;
        }
        return answer;
    }

    private static long question(Board board, boolean attacking, int turns) {
        long terms = ((long) board.round() * (MAX_TURNS + 1) + turns) * 2 + (attacking ? 1 : 0);
        return board.hash() ^ board.rules().hash() ^ terms * SPREAD;
    }

    private long solve(Board board, boolean attacking, int turns, int level) {
        if (attacking && turns == 1) {
            return wins.find(board);
        }
        if (attacking || !board.ridersToAct() || board.round() >= Board.LAST_ROUND) {
            return tryEveryAction(board, attacking, turns, level);
        }
        int atTheGate = turns == 0 ? 0 : Threats.atTheGate(board);
        long parry = holds.wholeTurn(board, atTheGate);
        if (parry == NO_TURN || turns <= 1) {
            return parry;
        }
        long hold = holds.wholeTurn(board, Threats.within(board, turns));
        long result = hold == NO_TURN ? NO_TURN : tryAction(board, Actions.at(hold, 0), false, turns, level);
        return result != NO_TURN ? result : tryEveryAction(board, false, turns, level);
    }

    private long tryEveryAction(Board board, boolean attacking, int turns, int level) {
        int killer = killers[level];
        long result = killer != 0 && Moves.isLegal(board, killer)
                ? tryAction(board, killer, attacking, turns, level)
                : NO_TURN;
        int count = result == NO_TURN ? listActions(board, level) : 0;
        for (int i = 0; i < count && result == NO_TURN; i++) {
            int action = actions[level][i];
            result = action == killer ? NO_TURN : tryAction(board, action, attacking, turns, level);
        }
        return result;
    }

    /** The turn that begins with this action and meets the aim, if there is one. */
    private long tryAction(Board board, int action, boolean attacking, int turns, int level) {
        long undo = board.make(action);
        long result;
        if (!board.isTurnStart()) {
            long rest = find(board, attacking, turns, level + 1);
            result = rest == NO_TURN || rest == UNKNOWN ? rest : Actions.prepend(action, rest);
        } else if (Moves.isWon(board)) {
            result = action;
        } else if (attacking && board.round() > Board.LAST_ROUND) {
            result = NO_TURN;
        } else {
            int nextTurn = (level / Board.MOVES_IN_A_TURN + 1) * Board.MOVES_IN_A_TURN;
            long reply = find(board, !attacking, attacking ? turns - 1 : turns, nextTurn);
            result = reply == UNKNOWN ? UNKNOWN : reply == NO_TURN ? action : NO_TURN;
        }
        board.unmake(action, undo);
        if (result != NO_TURN) {
            killers[level] = action;
        }
        return result;
    }

    /** Lists the legal actions, the likeliest first. */
    private int listActions(Board board, int level) {
        if (actions[level] == null) {
            actions[level] = new int[Moves.MAX];
        }
        int[] list = actions[level];
        int count = Moves.generate(board, list);
        pull.aim(board);
        for (int i = 0; i < count; i++) {
            ordering[i] = (long) -promise(board, list[i]) << Integer.SIZE | list[i];
        }
        Arrays.sort(ordering, 0, count);
        for (int i = 0; i < count; i++) {
            list[i] = (int) ordering[i];
        }
        return count;
    }

    private int promise(Board board, int action) {
        return switch (Actions.kind(action)) {
            case Actions.RIDER_MOVE -> pull.at(Actions.to(action)) - pull.at(Actions.from(action));
            case Actions.LANDING -> -pull.at(Actions.to(action));
            case Actions.GIANT_STEP -> -board.rules().layout().stepsToCapital(Actions.to(action));
            default -> THROW_PROMISE;
        };
    }
}
