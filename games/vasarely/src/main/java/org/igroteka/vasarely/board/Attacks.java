package org.igroteka.vasarely.board;

import static org.igroteka.vasarely.board.Cells.DARK;
import static org.igroteka.vasarely.board.Cells.LIGHT;

/** The cells that a piece attacks, a word at a time. {@code dark} and {@code light} are the occupied cells. */
public final class Attacks {
    // The words that are kept for each cell, side by side. Those that end in a shade take two places.
    private static final int DIAGONAL = 0;
    private static final int ANTIDIAGONAL = 1;
    private static final int FILE = 2;
    private static final int RANK = 4;
    private static final int VEGA = 6;
    private static final int ORION = 8;
    private static final int HEXAGON = 10;
    private static final int OKTA = 12;
    private static final int WORDS_PER_CELL = 16;

    private static final long[] WORDS = new long[Cells.COUNT * WORDS_PER_CELL];
    private static final long[] BETWEEN = new long[Cells.COUNT * Cells.COUNT * 2];
    private static final long[] RAYS = new long[Cells.COUNT * Cells.COUNT * 2];

    static {
        for (int from : Cells.all()) {
            for (int east = -2; east <= 2; east++) {
                for (int north = -2; north <= 2; north++) {
                    if ((east != 0 || north != 0) && Cells.exists(Cells.file(from) + east, Cells.rank(from) + north)) {
                        addDirection(from, east, north);
                    }
                }
            }
        }
    }

    private Attacks() {}

    private static void addDirection(int from, int east, int north) {
        int to = from + Cells.at(east, north);
        int base = from * WORDS_PER_CELL;
        if (Math.abs(east * north) == 2) {
            WORDS[base + ORION] |= Cells.bit(to);
        }
        if (Cells.distance(from, to) > 1) {
            return;
        }
        WORDS[base + OKTA + Cells.shade(to)] |= Cells.bit(to);
        if (north != 0) {
            WORDS[base + HEXAGON + Cells.shade(to)] |= Cells.bit(to);
        }
        if (north != 0 && east != 0) {
            WORDS[base + VEGA + (north > 0 ? Pieces.WARM : Pieces.COOL)] |= Cells.bit(to);
        }
        addRay(from, east, north);
    }

    private static void addRay(int from, int east, int north) {
        long[] passed = new long[2];
        int step = Cells.at(east, north);
        int end = from;
        while (Cells.exists(Cells.file(end) + east, Cells.rank(end) + north)) {
            end += step;
            System.arraycopy(passed, 0, BETWEEN, pair(from, end), 2);
            passed[Cells.shade(end)] |= Cells.bit(end);
        }
        for (int to = end; to != from; to -= step) {
            System.arraycopy(passed, 0, RAYS, pair(from, to), 2);
            int shade = Cells.shade(to);
            int line = east == 0 ? FILE + shade : north == 0 ? RANK + shade : east == north ? DIAGONAL : ANTIDIAGONAL;
            WORDS[from * WORDS_PER_CELL + line] |= Cells.bit(to);
        }
    }

    // The masks change nothing, but let the compiler drop its bounds checks.
    private static int pair(int from, int to) {
        return ((from & Cells.MASK) * Cells.COUNT + (to & Cells.MASK)) * 2;
    }

    private static long word(int cell, int which) {
        return WORDS[(cell & Cells.MASK) * WORDS_PER_CELL + (which & (WORDS_PER_CELL - 1))];
    }

    /** The cells strictly between two on one line, or none. */
    public static long between(int from, int to, int shade) {
        return BETWEEN[pair(from, to) + (shade & 1)];
    }

    /** The cells from beside {@code from} through {@code to} up to the edge, or none if the two share no line. */
    public static long ray(int from, int to, int shade) {
        return RAYS[pair(from, to) + (shade & 1)];
    }

    /** In the word of the cell's own shade. */
    public static long vega(int side, int cell) {
        return word(cell, VEGA + side);
    }

    /** What all the Vegas in a word attack, in the same word. Some of those cells may be off the board. */
    public static long vegas(int side, long word) {
        int forward = Cells.forward(side);
        return Cells.shift(word, DARK, forward - 1) | Cells.shift(word, DARK, forward + 1);
    }

    /** In the word of the other shade. */
    public static long orion(int cell) {
        return word(cell, ORION);
    }

    public static long hexagon(int cell, int shade) {
        return word(cell, HEXAGON + shade);
    }

    public static long okta(int cell, int shade) {
        return word(cell, OKTA + shade);
    }

    /** What a Rhombus attacks on an empty board, in the word of the cell's own shade. */
    public static long diagonals(int cell) {
        return word(cell, DIAGONAL) | word(cell, ANTIDIAGONAL);
    }

    /** What a Quasar attacks on an empty board. */
    public static long straights(int cell, int shade) {
        return word(cell, FILE + shade) | word(cell, RANK + shade);
    }

    /** Both the occupied cells and the result are the word of the cell's own shade. */
    public static long rhombus(int cell, long occupied) {
        long above = -1L << (cell >> 1);
        return slide(word(cell, DIAGONAL), occupied, above) | slide(word(cell, ANTIDIAGONAL), occupied, above);
    }

    public static long quasar(int cell, int shade, long dark, long light) {
        // The two words of a file share no bit and keep its order, so they merge into one line.
        long onFile = (dark & word(cell, FILE + DARK)) | (light & word(cell, FILE + LIGHT));
        long darkAbove = -1L << ((cell + 1) >> 1);
        long lightAbove = -1L << (cell >> 1);
        long alongFile = span(onFile & ~lightAbove, onFile & lightAbove);

        // On a rank, dark bit k is just left of light bit k. So a blocker of the other shade may move over by one.
        long darkOnRank = dark & word(cell, RANK + DARK);
        long lightOnRank = light & word(cell, RANK + LIGHT);
        long alongRank = span(
                (darkOnRank & ~darkAbove) | ((lightOnRank & ~lightAbove) << (shade ^ 1)),
                ((darkOnRank & darkAbove) >>> shade) | (lightOnRank & lightAbove));
        return (alongFile & word(cell, FILE + shade)) | (alongRank & word(cell, RANK + shade));
    }

    /** For any piece. Hot code that knows the kind calls that kind's own method. */
    public static long of(int piece, int cell, int shade, long dark, long light) {
        boolean ownShade = shade == Cells.shade(cell);
        return switch (Pieces.kind(piece)) {
            case Pieces.VEGA -> ownShade ? vega(Pieces.side(piece), cell) : 0;
            case Pieces.HEXAGON -> hexagon(cell, shade);
            case Pieces.ORION -> ownShade ? 0 : orion(cell);
            case Pieces.RHOMBUS -> ownShade ? rhombus(cell, shade == DARK ? dark : light) : 0;
            case Pieces.QUASAR -> quasar(cell, shade, dark, light);
            case Pieces.PENTAGON ->
                quasar(cell, shade, dark, light) | (ownShade ? rhombus(cell, shade == DARK ? dark : light) : 0);
            default -> okta(cell, shade);
        };
    }

    private static long slide(long line, long occupied, long above) {
        long blockers = line & occupied;
        return line & span(blockers & ~above, blockers & above);
    }

    /** Every bit from the highest blocker below to the lowest above: subtracting the one borrows up to the other. */
    private static long span(long below, long above) {
        return above ^ (above - (Long.MIN_VALUE >>> Long.numberOfLeadingZeros(below | 1)));
    }
}
