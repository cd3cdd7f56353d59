package org.igroteka.dao.board;

import java.util.Arrays;

/**
 * The board's geometry. Its cells fall into four <em>lattices</em>, by whether the file and the rank are odd. A jump
 * stays in its lattice, a step leaves it, and a giant covers one cell of each. A lattice is at most 7 by 7, so it fits
 * one word with a spare column, and a whole chain of jumps is a flood within that word.
 *
 * <p>A cell is {@code lattice * 64 + rank / 2 * 8 + file / 2}, so {@code 1L << cell} is its bit in its lattice.
 */
public final class Cells {
    public static final int SIZE = 13;
    public static final int LATTICES = 4;
    /** Every cell's number is below this. */
    public static final int LIMIT = 256;
    /** No cell has this number. */
    public static final int NONE = 255;
    /** East, west, north and south, in that order. */
    public static final int DIRECTIONS = 4;

    /** What a step along a rank does to a lattice's number, by XOR. */
    public static final int ALONG_RANK = 1;
    /** What a step along a file does to a lattice's number, by XOR. */
    public static final int ALONG_FILE = 2;

    private static final int[] FILE_STEP = {1, -1, 0, 0};
    private static final int[] RANK_STEP = {0, 0, 1, -1};
    private static final long[] ON_BOARD = new long[LATTICES];
    private static final int[] NEIGHBOURS = new int[LIMIT * DIRECTIONS];
    private static final long[] BODIES = new long[LIMIT * LATTICES];
    private static final String[] NAMES = new String[LIMIT];

    static {
        Arrays.fill(NEIGHBOURS, NONE);
        for (int rank = 0; rank < SIZE; rank++) {
            for (int file = 0; file < SIZE; file++) {
                describe(file, rank);
            }
        }
    }

    private Cells() {}

    private static void describe(int file, int rank) {
        int cell = at(file, rank);
        ON_BOARD[lattice(cell)] |= 1L << cell;
        NAMES[cell] = (char) ('a' + file) + Integer.toString(rank + 1);
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            NEIGHBOURS[cell * DIRECTIONS + direction] = at(file + FILE_STEP[direction], rank + RANK_STEP[direction]);
        }
        if (file + 1 < SIZE && rank + 1 < SIZE) {
            for (int corner = 0; corner < LATTICES; corner++) {
                int covered = at(file + corner % 2, rank + corner / 2);
                BODIES[cell * LATTICES + lattice(covered)] = 1L << covered;
            }
        }
    }

    /** The cell at a file and a rank counted from 0, or {@link #NONE} off the board. */
    public static int at(int file, int rank) {
        if (file < 0 || file >= SIZE || rank < 0 || rank >= SIZE) {
            return NONE;
        }
        return (rank & 1) << 7 | (file & 1) << 6 | (rank >> 1) << 3 | file >> 1;
    }

    /** The cell with a name such as {@code e5}, or {@link #NONE}. The name is a small letter and one or two digits. */
    public static int named(String name) {
        return at(name.charAt(0) - 'a', Integer.parseInt(name.substring(1)) - 1);
    }

    public static String name(int cell) {
        return NAMES[cell];
    }

    public static int file(int cell) {
        return (cell & 7) << 1 | (cell >> 6 & 1);
    }

    public static int rank(int cell) {
        return (cell >> 3 & 7) << 1 | cell >> 7;
    }

    public static int lattice(int cell) {
        return cell >> 6;
    }

    /** The lowest cell of a set that is not empty. */
    public static int first(int lattice, long cells) {
        return lattice << 6 | Long.numberOfTrailingZeros(cells);
    }

    public static long onBoard(int lattice) {
        return ON_BOARD[lattice];
    }

    /** The next cell in a direction, or {@link #NONE}. */
    public static int neighbour(int cell, int direction) {
        return NEIGHBOURS[cell * DIRECTIONS + direction];
    }

    public static int distance(int a, int b) {
        return Math.abs(file(a) - file(b)) + Math.abs(rank(a) - rank(b));
    }

    /** The steps from a cell to the nearest cell of a giant. */
    public static int distanceToGiant(int cell, int giant) {
        int east = file(cell) - file(giant);
        int north = rank(cell) - rank(giant);
        return Math.max(east - 1, -east) + Math.max(north - 1, -north);
    }

    /** The one cell of a lattice that a giant named by this cell covers, or no cell if the giant would not fit. */
    public static long body(int giant, int lattice) {
        return BODIES[giant * LATTICES + lattice];
    }

    public static boolean fitsGiant(int cell) {
        return body(cell, 0) != 0;
    }

    /** The cells east and west of these, in the lattice {@code lattice ^ ALONG_RANK}. Some may be off the board. */
    public static long alongRank(int lattice, long cells) {
        return cells | ((lattice & ALONG_RANK) == 0 ? cells >>> 1 : cells << 1);
    }

    /** The cells north and south of these, in the lattice {@code lattice ^ ALONG_FILE}. Some may be off the board. */
    public static long alongFile(int lattice, long cells) {
        return cells | ((lattice & ALONG_FILE) == 0 ? cells >>> 8 : cells << 8);
    }
}
