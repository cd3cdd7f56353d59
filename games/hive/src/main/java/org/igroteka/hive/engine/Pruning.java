package org.igroteka.hive.engine;

/** How much of the tree to skip. Margins are in centipoints. */
final class Pruning {
    private static final int REVERSE_FUTILITY_DEPTH = 4;
    private static final int REVERSE_FUTILITY_MARGIN = 60;
    private static final int NULL_MOVE_DEPTH = 2;
    private static final int NULL_MOVE_REDUCTION = 3;
    private static final int DEPTH_PER_NULL_PLY = 4;
    private static final int FUTILITY_DEPTH = 3;
    private static final int FUTILITY_MARGIN = 70;
    private static final int FEWEST_MOVES = 5;
    private static final int MOVES_PER_DEPTH_SQUARED = 3;
    private static final double REDUCTION_BASE = 0.5;
    private static final double REDUCTION_RATE = 0.45;
    private static final int TABLE_SIZE = 64;
    private static final byte[] REDUCTIONS = new byte[TABLE_SIZE * TABLE_SIZE];

    static {
        for (int depth = 2; depth < TABLE_SIZE; depth++) {
            for (int index = 2; index < TABLE_SIZE; index++) {
                REDUCTIONS[depth * TABLE_SIZE + index] =
                        (byte) (REDUCTION_BASE + REDUCTION_RATE * StrictMath.log(depth) * StrictMath.log(index));
            }
        }
    }

    private Pruning() {}

    /** Whether the evaluation is so far above beta that no shallow search would bring it down. */
    static boolean reverseFutility(int depth, int surplus) {
        return depth <= REVERSE_FUTILITY_DEPTH && surplus >= REVERSE_FUTILITY_MARGIN * depth;
    }

    static boolean allowsNullMove(int depth, int surplus) {
        return depth >= NULL_MOVE_DEPTH && surplus >= 0;
    }

    static int depthAfterNullMove(int depth) {
        return depth - NULL_MOVE_REDUCTION - depth / DEPTH_PER_NULL_PLY;
    }

    /** Whether so many moves have been tried that the rest can be skipped. */
    static boolean lateMovePruning(int depth, int index) {
        return index >= FEWEST_MOVES + MOVES_PER_DEPTH_SQUARED * depth * depth;
    }

    /** Whether a move that is expected to fall this far short of alpha is not worth a look. */
    static boolean futilityPruning(int depth, int shortfall) {
        return depth <= FUTILITY_DEPTH && shortfall >= FUTILITY_MARGIN * depth;
    }

    /** The plies by which a late move is first searched less deeply. */
    static int lateMoveReduction(int depth, int index) {
        return REDUCTIONS[Math.min(depth, TABLE_SIZE - 1) * TABLE_SIZE + Math.min(index, TABLE_SIZE - 1)];
    }
}
