package org.igroteka.vasarely.board;

/**
 * Cells, and sets of them as bitboards.
 *
 * <p>A cell is {@code 11 * rank + file}: the eleventh file is off the board, and catches steps that would wrap. The width
 * is odd, so a cell's lowest bit is its shade. A set of cells is two words, <em>one for each shade</em>, in which a cell is
 * bit {@code cell / 2}. So no step carries from word to word, and a Rhombus, an Orion or a Vega attacks in one word only.
 */
public final class Cells {
    public static final int SIZE = 10;
    public static final int NORTH = SIZE + 1;
    /** The length of a table by cell. */
    public static final int COUNT = 128;

    public static final int MASK = COUNT - 1;
    public static final int NONE = MASK;
    public static final int DARK = 0;
    public static final int LIGHT = 1;

    private static final String[] NAMES = new String[COUNT];
    private static final long[] RANKS = new long[2 * SIZE];
    private static final long[] FILES = new long[2 * SIZE];

    static {
        for (int cell : all()) {
            NAMES[cell] = (char) ('a' + file(cell)) + Integer.toString(rank(cell) + 1);
            RANKS[2 * rank(cell) + shade(cell)] |= bit(cell);
            FILES[2 * file(cell) + shade(cell)] |= bit(cell);
        }
    }

    private Cells() {}

    /** The hundred cells, from a1 along each rank to j10. */
    public static int[] all() {
        int[] cells = new int[SIZE * SIZE];
        for (int i = 0; i < cells.length; i++) {
            cells[i] = at(i % SIZE, i / SIZE);
        }
        return cells;
    }

    public static boolean exists(int file, int rank) {
        return file >= 0 && file < SIZE && rank >= 0 && rank < SIZE;
    }

    /** Files and ranks count from 0. */
    public static int at(int file, int rank) {
        return rank * NORTH + file;
    }

    public static int file(int cell) {
        return cell % NORTH;
    }

    public static int rank(int cell) {
        return cell / NORTH;
    }

    /** The rank counted from a side's own edge. */
    public static int rankFor(int side, int cell) {
        return side == Pieces.WARM ? rank(cell) : SIZE - 1 - rank(cell);
    }

    /** The step that a side's Vegas take. */
    public static int forward(int side) {
        return NORTH - 2 * NORTH * side;
    }

    /** How many moves an Okta needs between two cells. */
    public static int distance(int a, int b) {
        return Math.max(Math.abs(file(a) - file(b)), Math.abs(rank(a) - rank(b)));
    }

    public static String name(int cell) {
        return NAMES[cell];
    }

    /** The cell of a well-formed name. */
    public static int named(String name) {
        return at(name.charAt(0) - 'a', Integer.parseInt(name.substring(1)) - 1);
    }

    public static int shade(int cell) {
        return cell & 1;
    }

    /** A cell's bit in the word of its shade. */
    public static long bit(int cell) {
        return 1L << (cell >> 1);
    }

    /** One word of the set that holds this cell alone. */
    public static long only(int cell, int shade) {
        return (long) (~(cell ^ shade) & 1) << (cell >> 1);
    }

    /** The lowest cell of a word that is not empty. */
    public static int first(long word, int shade) {
        return Long.numberOfTrailingZeros(word) << 1 | shade;
    }

    /** Moves each cell of a word by a step. An odd step changes the shade; some cells may end up off the board. */
    public static long shift(long word, int shade, int step) {
        return Long.rotateLeft(word, (shade + step) >> 1);
    }

    public static long onRank(int rank, int shade) {
        return RANKS[2 * rank + shade];
    }

    public static long onFile(int file, int shade) {
        return FILES[2 * file + shade];
    }
}
