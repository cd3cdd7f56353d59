package org.igroteka.vasarely.board;

import java.util.List;

/** Sides, kinds and pieces as small numbers. A piece is its side times eight, plus its kind. */
public final class Pieces {
    public static final int WARM = 0;
    public static final int COOL = 1;

    /** No piece, and no kind. */
    public static final int NONE = 0;

    public static final int VEGA = 1;
    public static final int HEXAGON = 2;
    public static final int ORION = 3;
    public static final int RHOMBUS = 4;
    public static final int QUASAR = 5;
    public static final int PENTAGON = 6;
    public static final int OKTA = 7;

    /** The length of a table by kind. */
    public static final int KINDS = 8;
    /** The length of a table by piece. */
    public static final int COUNT = 2 * KINDS;

    private static final String LETTERS = ".PHNBRQK.phnbrqk";
    private static final List<String> NAMES =
            List.of("piece", "Vega", "Hexagon", "Orion", "Rhombus", "Quasar", "Pentagon", "Okta");

    private Pieces() {}

    public static int of(int side, int kind) {
        return side << 3 | kind;
    }

    public static int side(int piece) {
        return piece >> 3;
    }

    public static int kind(int piece) {
        return piece & 7;
    }

    public static boolean slides(int kind) {
        return kind >= RHOMBUS && kind <= PENTAGON;
    }

    /** The FEN letter: a capital for the warm side, and so for a bare kind. */
    public static char letter(int piece) {
        return LETTERS.charAt(piece);
    }

    /** The piece with this FEN letter, or {@link #NONE}. */
    public static int lettered(char letter) {
        return Math.max(NONE, LETTERS.indexOf(letter));
    }

    public static String name(int piece) {
        return NAMES.get(kind(piece));
    }

    public static String sideName(int side) {
        return side == WARM ? "warm" : "cool";
    }
}
