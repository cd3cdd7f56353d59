package org.igroteka.hive.board;

/** A piece is a number: its place in a side's set, plus 16 for Black. A set of pieces is the bits of an {@code int}. */
public final class Pieces {
    public static final int NONE = -1;
    public static final int SLOTS = 32;
    public static final int PER_SIDE = 14;

    public static final int WHITE = 0;
    public static final int BLACK = 1;

    public static final int QUEEN = 0;
    public static final int SPIDER = 1;
    public static final int BEETLE = 2;
    public static final int GRASSHOPPER = 3;
    public static final int ANT = 4;
    public static final int MOSQUITO = 5;
    public static final int LADYBUG = 6;
    public static final int PILLBUG = 7;
    public static final int KINDS = 8;

    /** Each kind's letter, in order. */
    public static final String LETTERS = "QSBGAMLP";

    private static final int SIDE_SLOTS = 16;
    private static final int[] COPIES = {1, 2, 2, 3, 3, 1, 1, 1};
    private static final int[] SETS = new int[KINDS];
    private static final byte[] KIND_OF = new byte[SIDE_SLOTS];
    private static final byte[] KINDS_IN = new byte[1 << PER_SIDE];
    private static final String[] NAMES = new String[SLOTS];

    static {
        int piece = 0;
        for (int kind = 0; kind < KINDS; kind++) {
            for (int copy = 1; copy <= COPIES[kind]; copy++, piece++) {
                String name = LETTERS.charAt(kind) + (COPIES[kind] == 1 ? "" : Integer.toString(copy));
                SETS[kind] |= 1 << piece | 1 << (piece + SIDE_SLOTS);
                KIND_OF[piece] = (byte) kind;
                NAMES[piece] = "w" + name;
                NAMES[piece + SIDE_SLOTS] = "b" + name;
            }
        }
        for (int set = 1; set < KINDS_IN.length; set++) {
            KINDS_IN[set] = (byte) (KINDS_IN[set & (set - 1)] | 1 << KIND_OF[Integer.numberOfTrailingZeros(set)]);
        }
    }

    /** The 22 pieces of the game without expansions. */
    public static final int BASE = SETS[QUEEN] | SETS[SPIDER] | SETS[BEETLE] | SETS[GRASSHOPPER] | SETS[ANT];

    private Pieces() {}

    public static int kind(int piece) {
        return KIND_OF[piece & (SIDE_SLOTS - 1)];
    }

    /** The set of kinds among one colour's pieces in a set. */
    public static int kindsIn(int set, int colour) {
        return KINDS_IN[(set >>> (colour * SIDE_SLOTS)) & (KINDS_IN.length - 1)] & 0xff;
    }

    public static int colour(int piece) {
        return piece >> 4;
    }

    public static int queen(int colour) {
        return colour * SIDE_SLOTS;
    }

    public static int ofKind(int kind) {
        return SETS[kind];
    }

    public static int ofColour(int colour) {
        return 0xffff << (colour * SIDE_SLOTS);
    }

    /** Whether a set holds a piece. No set holds {@link #NONE}, whose bit belongs to an unused slot. */
    public static boolean has(int set, int piece) {
        return (set >>> piece & 1) != 0;
    }

    /** Such as {@code wQ} or {@code bA1}. */
    public static String name(int piece) {
        return NAMES[piece];
    }
}
