package org.igroteka.hive.board;

/**
 * The one-hive rule. In the plane, a piece holds the hive together exactly when two of the gaps between its neighbours
 * open on the same empty region. Most hives enclose nothing, and then any piece with two gaps is pinned.
 */
public final class Pins {
    private Pins() {}

    /** Those of these pieces, all on the table, that stand alone on their cells and would split the hive if lifted. */
    public static int among(Board board, int pieces) {
        int suspects = 0;
        for (int rest = pieces & ~board.covered() & ~board.raised(); rest != 0; rest &= rest - 1) {
            suspects |= Ring.bridgeBit(board.ring(board.cellOf(Grid.first(rest)))) << Grid.first(rest);
        }
        int holes = CellSums.holes(board.cellSums());
        if (holes == 0) {
            return suspects;
        }
        return holes == CellSums.pinholes(board.cellSums())
                ? despitePinholes(board, suspects)
                : byTracing(board, suspects);
    }

    /** A hole of one cell is a region of its own, so only the other gaps count, and they all open on the outside. */
    private static int despitePinholes(Board board, int suspects) {
        int pinned = 0;
        for (int rest = suspects; rest != 0; rest &= rest - 1) {
            int cell = board.cellOf(Grid.first(rest));
            int outside = 0;
            for (int gaps = Ring.gaps(board.ring(cell)); gaps != 0; gaps &= gaps - 1) {
                outside += board.ring(Grid.neighbour(cell, Grid.first(gaps) + 1)) == Grid.FULL_RING ? 0 : 1;
            }
            pinned |= outside > 1 ? rest & -rest : 0;
        }
        return pinned;
    }

    private static int byTracing(Board board, int suspects) {
        int pinned = 0;
        int open = suspects;
        while (open != 0) {
            int piece = Grid.first(open);
            int cell = board.cellOf(piece);
            // A region that meets the piece twice meets it at some gap other than the last.
            for (int gaps = Ring.gaps(board.ring(cell)); (gaps & (gaps - 1)) != 0; gaps &= gaps - 1) {
                long traced = trace(board, cell, Grid.first(gaps));
                pinned |= (int) (traced >>> Integer.SIZE);
                open &= ~(int) traced;
            }
            open &= ~pinned & ~(1 << piece);
        }
        return pinned & suspects;
    }

    /** Follows one region's border. Returns the pieces met twice in the high half, and those settled in the low. */
    private static long trace(Board board, int start, int startGap) {
        int met = 0;
        int twice = 0;
        int settled = 0;
        int cell = start;
        int back = startGap;
        do {
            int ring = board.ring(cell);
            int bit = 1 << board.top(cell);
            twice |= met & bit;
            met |= bit;
            settled |= Integer.bitCount(Ring.gaps(ring)) == 2 ? bit : 0;
            int onward = Ring.nextPiece(ring, back);
            cell = Grid.neighbour(cell, onward);
            back = Grid.opposite(onward);
        } while (cell != start || back != startGap);
        return (long) twice << Integer.SIZE | Integer.toUnsignedLong(settled);
    }
}
