package org.igroteka.dao.board;

/** Chains of jumps. A rider jumps only over other lattices, so lifting it changes none of its own routes. */
public final class Jumps {
    private static final int ROW = 8;
    /** A lattice has no more cells than this, so no route is longer. */
    private static final int LONGEST_ROUTE = 49;

    private Jumps() {}

    /** The cells one jump from these, taken or not. Some may be off the board. */
    public static long hop(Board board, int lattice, long cells) {
        return hop(cells, hurdlesEast(board, lattice), hurdlesNorth(board, lattice));
    }

    /** The vacant cells that chains of jumps from these cells reach. */
    public static long reach(Board board, int lattice, long cells) {
        long east = hurdlesEast(board, lattice);
        long north = hurdlesNorth(board, lattice);
        long vacant = board.vacant(lattice);
        long reached = 0;
        for (long front = hop(cells, east, north) & vacant; front != 0; ) {
            reached |= front;
            front = hop(front, east, north) & vacant & ~reached;
        }
        return reached;
    }

    /** The cells, taken or not, from which a chain of jumps leads to any of these vacant cells. */
    public static long origins(Board board, int lattice, long cells) {
        long east = hurdlesEast(board, lattice);
        long north = hurdlesNorth(board, lattice);
        long vacant = board.vacant(lattice);
        long origins = hop(cells, east, north);
        for (long front = origins & vacant & ~cells; front != 0; ) {
            long next = hop(front, east, north) & ~origins;
            origins |= next;
            front = next & vacant & ~cells;
        }
        return origins;
    }

    /** Where a legal jump touches down on a shortest route, without its two ends. */
    public static int[] route(Board board, int from, int to) {
        int lattice = Cells.lattice(from);
        long[] fronts = new long[LONGEST_ROUTE];
        long seen = 1L << to;
        fronts[0] = seen;
        int stops = 0;
        while ((hop(board, lattice, fronts[stops]) & 1L << from) == 0) {
            fronts[stops + 1] = hop(board, lattice, fronts[stops]) & board.vacant(lattice) & ~seen;
            seen |= fronts[++stops];
        }
        int[] route = new int[stops];
        int cell = from;
        for (int i = 0; i < stops; i++) {
            cell = Cells.first(lattice, hop(board, lattice, 1L << cell) & fronts[stops - i]);
            route[i] = cell;
        }
        return route;
    }

    private static long hop(long cells, long east, long north) {
        return (cells & east) << 1 | (cells >>> 1 & east) | (cells & north) << ROW | (cells >>> ROW & north);
    }

    /** The cells of a lattice that have a rider just east of them. */
    private static long hurdlesEast(Board board, int lattice) {
        return board.riders(lattice ^ Cells.ALONG_RANK) >>> (lattice & 1);
    }

    private static long hurdlesNorth(Board board, int lattice) {
        return board.riders(lattice ^ Cells.ALONG_FILE) >>> (ROW * (lattice >> 1));
    }
}
