package org.igroteka.hive.engine;

/** How much of the tree to skip. */
final class Pruning {
    private static final int REVERSE_FUTILITY_DEPTH = 4;
    private static final int NULL_MOVE_DEPTH = 2;
    private static final int NULL_MOVE_REDUCTION = 3;
    private static final int DEPTH_PER_NULL_PLY = 4;
    private static final int FUTILITY_DEPTH = 3;
    private static final int TABLE_SIZE = 64;

    private final int[] margins;
    private final byte[] reductions = new byte[TABLE_SIZE * TABLE_SIZE];

    Pruning(int[] margins) {
        this.margins = margins.clone();
        for (int depth = 2; depth < TABLE_SIZE; depth++) {
            for (int index = 2; index < TABLE_SIZE; index++) {
                double growth = Margins.REDUCTION_RATE.in(margins) * StrictMath.log(depth) * StrictMath.log(index);
                reductions[depth * TABLE_SIZE + index] = (byte) ((Margins.REDUCTION_BASE.in(margins) + growth) / 100);
            }
        }
    }

    /** Whether the evaluation is so far above beta that no shallow search would bring it down. */
    boolean reverseFutility(int depth, int surplus) {
        return depth <= REVERSE_FUTILITY_DEPTH && surplus >= Margins.REVERSE_FUTILITY.in(margins) * depth;
    }

    static boolean allowsNullMove(int depth, int surplus) {
        return depth >= NULL_MOVE_DEPTH && surplus >= 0;
    }

    static int depthAfterNullMove(int depth) {
        return depth - NULL_MOVE_REDUCTION - depth / DEPTH_PER_NULL_PLY;
    }

    /** Whether so many moves have been tried that the rest can be skipped. */
    boolean lateMovePruning(int depth, int index) {
        return 10 * index >= Margins.LATE_MOVES.in(margins) + Margins.LATE_MOVES_BY_DEPTH.in(margins) * depth * depth;
    }

    /** Whether a move that is expected to fall this far short of alpha is not worth a look. */
    boolean futilityPruning(int depth, int shortfall) {
        return depth <= FUTILITY_DEPTH
                && shortfall >= Margins.FUTILITY_BASE.in(margins) + Margins.FUTILITY.in(margins) * (depth - 1);
    }

    /** The plies by which a late move is first searched less deeply. */
    int lateMoveReduction(int depth, int index) {
        return reductions[Math.min(depth, TABLE_SIZE - 1) * TABLE_SIZE + Math.min(index, TABLE_SIZE - 1)];
    }
}
