package org.igroteka.hive.board;

import static org.igroteka.hive.board.Grid.first;
import static org.igroteka.hive.board.Grid.neighbour;

import java.util.Arrays;

/** Lists or counts where one unpinned piece can go, each destination once however many ways lead there. */
final class Walker {
    private static final int UNKNOWN = -1;
    private static final int ONE_SLIDE = 1 << Pieces.QUEEN | 1 << Pieces.PILLBUG;
    /** By kind, whether it may slide one step, in the low six bits, and whether it may cross a neighbour, above them. */
    private static final int[] WAYS = new int[Pieces.KINDS];

    static {
        WAYS[Pieces.QUEEN] = Grid.FULL_RING;
        WAYS[Pieces.PILLBUG] = Grid.FULL_RING;
        WAYS[Pieces.GRASSHOPPER] = Grid.FULL_RING << Grid.DIRECTIONS;
        WAYS[Pieces.BEETLE] = WAYS[Pieces.QUEEN] | WAYS[Pieces.GRASSHOPPER];
    }

    private final Board board;
    /** Marks the cells that an ant's walk has listed. */
    private final int[] stamps = new int[Grid.CELLS];

    private int stamp;

    Walker(Board board) {
        this.board = board;
    }

    /**
     * Lists a piece's moves as a set of kinds, and returns the end.
     *
     * @param thrown the {@link Patch} of cells to which it can also be thrown
     */
    int list(int from, int powers, long thrown, int[] moves, int start) {
        long near = thrown | near(from, powers);
        int end = start;
        if (Pieces.has(powers, Pieces.GRASSHOPPER)) {
            for (int ways = board.ring(from); ways != 0; ways &= ways - 1) {
                int length = jumpLength(from, first(ways));
                near &= ~spotAfter(first(ways), length);
                moves[end++] = Moves.movement(from, cellAfter(from, first(ways), length));
            }
        }
        for (; near != 0; near &= near - 1) {
            moves[end++] = Moves.movement(from, Patch.cell(from, Long.numberOfTrailingZeros(near)));
        }
        return walksAsAnt(from, powers) ? followShore(from, moves, start, end) : end;
    }

    /** How many moves {@link #list} would give. The array is scratch from the index on. */
    int count(int from, int powers, long thrown, int[] scratch, int start) {
        if (walksAsAnt(from, powers)) {
            int shore = shoreLength(from);
            return shore == UNKNOWN
                    ? list(from, powers, thrown, scratch, start) - start
                    : shore + countOffShore(from, powers, thrown);
        }
        long near = thrown | near(from, powers);
        if (!Pieces.has(powers, Pieces.GRASSHOPPER)) {
            return Long.bitCount(near);
        }
        for (int ways = near == 0 ? 0 : board.ring(from); ways != 0; ways &= ways - 1) {
            near &= ~spotAfter(first(ways), jumpLength(from, first(ways)));
        }
        return Long.bitCount(near) + Integer.bitCount(board.ring(from));
    }

    /** The moves of a queen, a pillbug, a grasshopper, or a beetle on the ground and clear of gates. */
    static int countByRing(int kind, int ring) {
        return Integer.bitCount((Ring.slides(ring) | ring << Grid.DIRECTIONS) & WAYS[kind & (Pieces.KINDS - 1)]);
    }

    int countAsAnt(int from, int[] scratch, int start) {
        int shore = Ring.slides(board.ring(from)) == 0 ? 0 : shoreLength(from);
        return shore == UNKNOWN ? followShore(from, scratch, start, start) - start : shore;
    }

    /** An ant's moves by the cell sums, unless a cavity makes that unsafe. */
    private int shoreLength(int from) {
        long cellSums = board.cellSumsWithout(from);
        return CellSums.hasOneShore(cellSums) ? CellSums.slideCells(cellSums) - 1 : UNKNOWN;
    }

    /** How many of its other destinations a piece that walks as an ant could not walk to. */
    private int countOffShore(int from, int powers, long thrown) {
        long near = thrown | climbing(from, powers);
        int count = 0;
        for (int ways = Pieces.has(powers, Pieces.GRASSHOPPER) ? board.ring(from) : 0; ways != 0; ways &= ways - 1) {
            int length = jumpLength(from, first(ways));
            near &= ~spotAfter(first(ways), length);
            count += Ring.slideBit(board.ring(cellAfter(from, first(ways), length))) ^ 1;
        }
        for (; near != 0; near &= near - 1) {
            int spot = Long.numberOfTrailingZeros(near);
            count += Integer.signum(board.height(Patch.cell(from, spot)))
                    | (Ring.slideBit(Patch.ringWhenLifted(board, from, spot)) ^ 1);
        }
        return count;
    }

    private boolean walksAsAnt(int from, int powers) {
        return Pieces.has(powers, Pieces.ANT) && Ring.slides(board.ring(from)) != 0;
    }

    /** The destinations of all but an ant and a grasshopper. */
    private long near(int from, int powers) {
        int slides = Ring.slides(board.ring(from));
        long near = climbing(from, powers) | Patch.around(0, slides & -Integer.signum(powers & ONE_SLIDE));
        return Pieces.has(powers, Pieces.SPIDER) ? near | slideThrice(from) : near;
    }

    private long climbing(int from, int powers) {
        return (Pieces.has(powers, Pieces.BEETLE) ? Patch.around(0, climbs(from)) : 0)
                | (Pieces.has(powers, Pieces.LADYBUG) ? fly(from) : 0);
    }

    private int jumpLength(int from, int direction) {
        int length = 2;
        while (board.height(cellAfter(from, direction, length)) > 0) {
            length++;
        }
        return length;
    }

    private static int cellAfter(int from, int direction, int steps) {
        return (from + steps * neighbour(0, direction)) & Grid.WRAP;
    }

    private static long spotAfter(int direction, int steps) {
        return steps > Patch.RADIUS ? 0 : 1L << (steps * Patch.step(0, direction));
    }

    private int climbs(int cell) {
        int level = board.height(cell) - 1;
        int ring = board.ring(cell);
        return level == 0 ? Ring.slides(ring) | ungated(cell, 0, ring) : ungated(cell, level, Grid.FULL_RING);
    }

    /** Those of these steps, none from ground to ground, that no gate at height shuts. */
    private int ungated(int cell, int level, int directions) {
        if (!board.mayHaveGates()) {
            return directions;
        }
        int shut = 0;
        for (int ways = directions & board.betweenStacks(cell); ways != 0; ways &= ways - 1) {
            int crossing = Math.max(level, board.height(neighbour(cell, first(ways))));
            shut |= board.isGated(cell, first(ways), crossing) ? ways & -ways : 0;
        }
        return directions & ~shut;
    }

    /** The ladybug's own cell is too low to be part of a gate, so it need not be lifted. */
    long fly(int from) {
        long near = 0;
        for (int up = ungated(from, 0, board.ring(from)); up != 0; up &= up - 1) {
            int first = neighbour(from, first(up));
            int onward = Patch.ringWhenLifted(board, from, Patch.step(0, first(up)));
            for (int along = ungated(first, board.height(first), onward); along != 0; along &= along - 1) {
                int spot = Patch.step(Patch.step(0, first(up)), first(along));
                int second = Patch.cell(from, spot);
                near |= Patch.around(spot, ungated(second, board.height(second), ~board.ring(second) & Grid.FULL_RING));
            }
        }
        return near;
    }

    long slideThrice(int from) {
        long near = 0;
        for (int one = Ring.slides(board.ring(from)); one != 0; one &= one - 1) {
            int first = Patch.step(0, first(one));
            for (int two = slidesOnward(from, first, first(one)); two != 0; two &= two - 1) {
                int second = Patch.step(first, first(two));
                near |= Patch.around(second, slidesOnward(from, second, first(two)));
            }
        }
        return near & ~1L;
    }

    private int slidesOnward(int from, int spot, int heading) {
        return Ring.slides(Patch.ringWhenLifted(board, from, spot)) & ~Ring.back(heading);
    }

    /** The hive is connected, so all that an ant can reach lies on one closed walk with the hive at its right hand. */
    private int followShore(int from, int[] moves, int start, int listed) {
        if (++stamp == Integer.MAX_VALUE) {
            Arrays.fill(stamps, 0);
            stamp = 1;
        }
        int mark = stamp;
        stamps[from] = mark;
        for (int i = start; i < listed; i++) {
            stamps[Moves.to(moves[i])] = mark;
        }
        board.toggleInRings(from);
        int firstHeading = first(Ring.clockwiseSlides(board.ring(from)));
        int heading = firstHeading;
        int cell = from;
        int end = listed;
        do {
            cell = neighbour(cell, heading);
            // Written in any case and kept only if new, which is quicker than a branch that cannot be predicted.
            moves[end] = Moves.movement(from, cell);
            end += (stamps[cell] - mark) >>> (Integer.SIZE - 1);
            stamps[cell] = mark;
            heading = Ring.nextSlide(board.ring(cell), heading);
        } while (cell != from || heading != firstHeading);
        board.toggleInRings(from);
        return end;
    }
}
