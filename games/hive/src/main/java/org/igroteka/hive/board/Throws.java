package org.igroteka.hive.board;

import static org.igroteka.hive.board.Grid.first;
import static org.igroteka.hive.board.Grid.neighbour;

/** The pillbug's throw: up onto its back, then down beside it. */
public final class Throws {
    private static final int PILLBUGS = Pieces.ofKind(Pieces.PILLBUG);
    private static final int MOSQUITOES = Pieces.ofKind(Pieces.MOSQUITO);
    private static final int BACK_LEVEL = 1;

    private Throws() {}

    /** Those of these pieces, all on the table and uncovered, that have the throw. */
    public static int throwers(Board board, int pieces) {
        int throwers = pieces & PILLBUGS;
        int pillbugs = board.onTable() & ~board.covered() & PILLBUGS;
        for (int rest = pillbugs == 0 ? 0 : pieces & MOSQUITOES & ~board.raised(); rest != 0; rest &= rest - 1) {
            // There are two pillbugs at most.
            int cell = board.cellOf(first(rest));
            int last = Integer.SIZE - 1 - Integer.numberOfLeadingZeros(pillbugs);
            int touching = Reach.side(cell, board.cellOf(first(pillbugs))) | Reach.side(cell, board.cellOf(last));
            throwers |= Integer.signum(touching) << first(rest);
        }
        return throwers;
    }

    /** The lone neighbours that can reach a thrower's back, whether or not they are pinned or frozen. */
    public static int loads(Board board, int thrower) {
        int cell = board.cellOf(thrower);
        int loads = board.piecesAround(cell) & ~board.raised();
        for (int ways = gated(board, cell); ways != 0; ways &= ways - 1) {
            loads &= ~(1 << board.top(neighbour(cell, first(ways))));
        }
        return loads;
    }

    /** The directions in which a thrower can set a piece down. */
    public static int landings(Board board, int thrower) {
        int cell = board.cellOf(thrower);
        return ~board.ring(cell) & ~gated(board, cell) & Grid.FULL_RING;
    }

    private static int gated(Board board, int cell) {
        int gated = 0;
        for (int ways = board.mayHaveGates() ? board.betweenStacks(cell) : 0; ways != 0; ways &= ways - 1) {
            gated |= board.isGated(cell, first(ways), BACK_LEVEL) ? ways & -ways : 0;
        }
        return gated;
    }
}
