package org.igroteka.hive.engine;

import org.igroteka.hive.board.Grid;
import org.igroteka.hive.board.MoveGenerator;
import org.igroteka.hive.board.Moves;

/** Hands out one ply's moves, likeliest first. The hash move comes before any other is generated. */
final class MovePicker {
    private static final int INDEX_BITS = 10;
    private static final int TAKEN = Integer.MIN_VALUE;
    private static final int KILLER_BONUS = 100;
    private static final int COUNTER_BONUS = 60;

    private final MoveGenerator generator;
    private final GainModel gains;
    private final History history;
    private final int[] moves = new int[Moves.MAX];
    private final long[] terms = new long[Moves.MAX];
    /** Each move's priority over its index. */
    private final int[] ranks = new int[Moves.MAX];

    private final long[] tried = new long[Moves.MAX];
    private int triedCount;
    private int count;
    private int hashMove;
    private int lastMove;
    private int killer;

    MovePicker(MoveGenerator generator, GainModel gains, History history) {
        this.generator = generator;
        this.gains = gains;
        this.history = history;
    }

    void forgetKiller() {
        killer = Moves.NONE;
    }

    void begin(int hashMove, int lastMove) {
        this.hashMove = hashMove;
        this.lastMove = lastMove;
        count = -1;
        triedCount = 0;
    }

    /** The next move, or {@link Moves#NONE}. */
    int next() {
        if (count < 0) {
            if (triedCount == 0 && hashMove != Moves.NONE && generator.isLegal(hashMove, moves, 0)) {
                tried[triedCount++] = gains.terms(hashMove);
                return hashMove;
            }
            generate();
        }
        int best = TAKEN;
        for (int i = 0; i < count; i++) {
            best = Math.max(best, ranks[i]);
        }
        if (best == TAKEN) {
            return Moves.NONE;
        }
        int index = best & (Moves.MAX - 1);
        ranks[index] = TAKEN;
        tried[triedCount++] = terms[index];
        return moves[index];
    }

    private void generate() {
        count = generator.all(moves, 0);
        gains.prepare();
        int counter = history.counter(lastMove);
        int source = Moves.NONE;
        long origin = 0;
        for (int i = 0; i < count; i++) {
            int move = moves[i];
            if ((move & ~Grid.WRAP) != source) {
                source = move & ~Grid.WRAP;
                origin = gains.origin(move);
            }
            terms[i] = gains.terms(origin, Moves.to(move));
            int priority = gains.predict(terms[i])
                    + history.bonus(terms[i])
                    + (move == killer ? KILLER_BONUS : 0)
                    + (move == counter ? COUNTER_BONUS : 0);
            ranks[i] = move == hashMove ? TAKEN : priority << INDEX_BITS | i;
        }
    }

    /** The {@link GainModel} terms of the move last handed out. */
    long terms() {
        return tried[triedCount - 1];
    }

    /** Learns that the move last handed out refuted the opponent's, and that those before it did not. */
    void reward(int move, int depth) {
        killer = move;
        history.reward(lastMove, move, terms(), depth);
        for (int i = 0; i < triedCount - 1; i++) {
            history.punish(tried[i], depth);
        }
    }
}
