package org.igroteka.hive.board;

import static org.igroteka.hive.board.Grid.first;
import static org.igroteka.hive.board.Grid.neighbour;

import java.util.Arrays;

/** Lists where one unpinned piece can go, each destination once however many ways lead there. */
final class Walker {
    static final int MUST_WALK = -1;

    private static final int ONE_SLIDE = 1 << Pieces.QUEEN | 1 << Pieces.PILLBUG;

    private final Board board;
    private final int[] stamps = new int[Grid.CELLS];
    private int stamp;
    private int[] moves = {};
    private int start;
    private int end;
    private int from;

    Walker(Board board) {
        this.board = board;
    }

    void begin(int piece, int[] moves, int start) {
        if (++stamp == 0) {
            Arrays.fill(stamps, 0);
            stamp = 1;
        }
        // Storing a reference costs a write barrier, and the array seldom changes.
        if (this.moves != moves) {
            this.moves = moves;
        }
        this.start = start;
        end = start;
        from = board.cellOf(piece);
        stamps[from] = stamp;
    }

    int end() {
        return end;
    }

    /** How many moves a piece has, if its neighbours or the cell sums tell, and else {@link #MUST_WALK}. */
    int countAtSight(int piece) {
        int cell = board.cellOf(piece);
        int slides = Ring.slides(board.ring(cell));
        return switch (Pieces.kind(piece)) {
            case Pieces.QUEEN, Pieces.PILLBUG -> Integer.bitCount(slides);
            case Pieces.GRASSHOPPER -> Integer.bitCount(board.ring(cell));
            case Pieces.BEETLE -> Integer.bitCount(climbs(cell));
            case Pieces.ANT -> slides == 0 ? 0 : shoreLength(cell);
            default -> MUST_WALK;
        };
    }

    void beThrown(int piece, int throwers) {
        for (int rest = throwers; rest != 0; rest &= rest - 1) {
            int thrower = first(rest);
            if (Pieces.has(Throws.loads(board, thrower), piece)) {
                addAround(board.cellOf(thrower), Throws.landings(board, thrower));
            }
        }
    }

    /** Moves as each of a set of kinds. When only counting, the end is right but an ant's moves are not written. */
    void walk(int powers, boolean countOnly) {
        if (Pieces.has(powers, Pieces.GRASSHOPPER)) {
            jump();
        }
        if (Pieces.has(powers, Pieces.BEETLE)) {
            addAround(from, climbs(from));
        }
        if (Pieces.has(powers, Pieces.LADYBUG)) {
            fly();
        }
        if (Ring.slides(board.ring(from)) == 0) {
            return;
        }
        if (Pieces.has(powers, Pieces.ANT)) {
            if (!countOnly || !countShore()) {
                followShore();
            }
            return;
        }
        if ((powers & ONE_SLIDE) != 0) {
            addAround(from, Ring.slides(board.ring(from)));
        }
        if (Pieces.has(powers, Pieces.SPIDER)) {
            slideThrice();
        }
    }

    private void add(int to) {
        if (stamps[to] != stamp) {
            stamps[to] = stamp;
            moves[end++] = Moves.movement(from, to);
        }
    }

    private void addAround(int cell, int directions) {
        for (int ways = directions; ways != 0; ways &= ways - 1) {
            add(neighbour(cell, first(ways)));
        }
    }

    private void jump() {
        for (int ways = board.ring(from); ways != 0; ways &= ways - 1) {
            int direction = first(ways);
            int cell = neighbour(from, direction);
            do {
                cell = neighbour(cell, direction);
            } while (board.height(cell) > 0);
            add(cell);
        }
    }

    private int climbs(int cell) {
        int level = board.height(cell) - 1;
        int ring = board.ring(cell);
        return level == 0 ? Ring.slides(ring) | ungated(cell, 0, ring) : ungated(cell, level, Grid.FULL_RING);
    }

    /** Those of these steps, none from ground to ground, that no gate at height shuts. */
    private int ungated(int cell, int level, int directions) {
        int raised = board.raised();
        if ((raised & (raised - 1)) == 0) {
            return directions;
        }
        int open = 0;
        for (int ways = directions; ways != 0; ways &= ways - 1) {
            int crossing = Math.max(level, board.height(neighbour(cell, first(ways))));
            open |= board.isGated(cell, first(ways), crossing) ? 0 : ways & -ways;
        }
        return open;
    }

    /** The ladybug's own cell is too low to be part of a gate, so it need not be lifted. */
    private void fly() {
        for (int up = ungated(from, 0, board.ring(from)); up != 0; up &= up - 1) {
            int first = neighbour(from, first(up));
            int onward = board.ring(first) & ~(1 << Grid.opposite(first(up)));
            for (int along = ungated(first, board.height(first), onward); along != 0; along &= along - 1) {
                int second = neighbour(first, first(along));
                addAround(second, ungated(second, board.height(second), ~board.ring(second) & Grid.FULL_RING));
            }
        }
    }

    private void slideThrice() {
        board.toggleInRings(from);
        for (int one = Ring.slides(board.ring(from)); one != 0; one &= one - 1) {
            int first = neighbour(from, first(one));
            for (int two = slidesOnward(first, first(one)); two != 0; two &= two - 1) {
                int second = neighbour(first, first(two));
                addAround(second, slidesOnward(second, first(two)));
            }
        }
        board.toggleInRings(from);
    }

    private int slidesOnward(int cell, int heading) {
        return Ring.slides(board.ring(cell)) & ~(1 << Grid.opposite(heading));
    }

    /** The hive is connected, so all that an ant can reach lies on one closed walk with the hive at its right hand. */
    private void followShore() {
        board.toggleInRings(from);
        int firstHeading = first(Ring.clockwiseSlides(board.ring(from)));
        int heading = firstHeading;
        int cell = from;
        do {
            cell = neighbour(cell, heading);
            add(cell);
            heading = Ring.nextSlide(board.ring(cell), heading);
        } while (cell != from || heading != firstHeading);
        board.toggleInRings(from);
    }

    /** An ant's moves by the cell sums, unless a cavity makes that unsafe. */
    private int shoreLength(int cell) {
        long cellSums = board.cellSumsWithout(cell);
        return CellSums.hasOneShore(cellSums) ? CellSums.slideCells(cellSums) - 1 : MUST_WALK;
    }

    private boolean countShore() {
        int length = shoreLength(from);
        if (length == MUST_WALK) {
            return false;
        }
        end += length - (end == start ? 0 : listedOnShore());
        return true;
    }

    private int listedOnShore() {
        board.toggleInRings(from);
        int listed = 0;
        for (int i = start; i < end; i++) {
            int to = Moves.to(moves[i]);
            listed += board.height(to) == 0 && Ring.slides(board.ring(to)) != 0 ? 1 : 0;
        }
        board.toggleInRings(from);
        return listed;
    }
}
