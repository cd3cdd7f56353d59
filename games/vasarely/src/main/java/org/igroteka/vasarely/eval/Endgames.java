package org.igroteka.vasarely.eval;

import static org.igroteka.vasarely.board.Cells.DARK;
import static org.igroteka.vasarely.board.Cells.LIGHT;
import static org.igroteka.vasarely.board.Pieces.COOL;
import static org.igroteka.vasarely.board.Pieces.HEXAGON;
import static org.igroteka.vasarely.board.Pieces.ORION;
import static org.igroteka.vasarely.board.Pieces.PENTAGON;
import static org.igroteka.vasarely.board.Pieces.QUASAR;
import static org.igroteka.vasarely.board.Pieces.RHOMBUS;
import static org.igroteka.vasarely.board.Pieces.VEGA;
import static org.igroteka.vasarely.board.Pieces.WARM;

import org.igroteka.vasarely.board.Board;
import org.igroteka.vasarely.board.Cells;

/** What self-play seldom teaches: how to corner a bare Okta, and which leads are too small to win. */
final class Endgames {
    private static final int USUAL = 0;
    private static final int CANNOT_MATE = 1;
    private static final int SLIGHT_LEAD = 2;
    private static final int OPPOSITE_RHOMBUSES = 3;

    /** How many values {@link #prospects} has. */
    static final int PROSPECTS = 4;

    /** What is left of a lead that {@link #cannotWin}. */
    static final int HOPELESS_DIVISOR = 8;

    private static final int CERTAIN_WIN = 1_500;
    private static final int PER_STEP_FROM_CENTRE = 30;
    private static final int PER_STEP_NEARER = 20;
    private static final int PER_STEP_TO_CORNER = 60;
    private static final int PER_STEP_OF_SHORT_PIECE = 6;

    private Endgames() {}

    /** Whether a side has officers enough to force mate, and the other a bare Okta. */
    static boolean isHunt(Board board) {
        return isHunt(board, WARM) || isHunt(board, COOL);
    }

    private static boolean isHunt(Board board, int hunter) {
        return board.count(hunter ^ 1) == 1 && canForceMate(board, hunter);
    }

    private static boolean canForceMate(Board board, int side) {
        int shades =
                (board.pieces(side, RHOMBUS, DARK) == 0 ? 0 : 1) + (board.pieces(side, RHOMBUS, LIGHT) == 0 ? 0 : 1);
        int orions = board.count(side, ORION);
        int minors = shades + orions + board.count(side, HEXAGON);
        return board.count(side, PENTAGON) + board.count(side, QUASAR) > 0 || minors > (minors == orions ? 2 : 1);
    }

    /** The hunter's score: it grows as the bare Okta is driven to a corner and hemmed in. */
    static int hunt(Board board, int hunter) {
        int prey = board.okta(hunter ^ 1);
        int fromEdges = Regions.halfFile(prey) + Math.min(Regions.rank(WARM, prey), Regions.rank(COOL, prey));
        int score = CERTAIN_WIN
                + allMaterial(board, hunter)
                - PER_STEP_FROM_CENTRE * fromEdges
                - PER_STEP_NEARER * walk(board.okta(hunter), prey);
        if (board.count(hunter, PENTAGON) + board.count(hunter, QUASAR) > 0) {
            return score;
        }
        for (int shade = DARK; shade <= LIGHT; shade++) {
            long rest = board.pieces(hunter, HEXAGON, shade) | board.pieces(hunter, ORION, shade);
            for (; rest != 0; rest &= rest - 1) {
                score -= PER_STEP_OF_SHORT_PIECE * Regions.distance(Cells.first(rest, shade), prey);
            }
            if (board.pieces(hunter, RHOMBUS, shade) != 0 && board.pieces(hunter, RHOMBUS, shade ^ 1) == 0) {
                score += PER_STEP_TO_CORNER * towardsCorner(prey, shade);
            }
        }
        return score;
    }

    /** A lone Rhombus mates in a corner of its own shade, far from the long diagonal of the other. */
    private static int towardsCorner(int cell, int shade) {
        return Math.abs(Cells.file(cell) - Regions.rank(shade == DARK ? COOL : WARM, cell));
    }

    private static int walk(int from, int to) {
        return Math.abs(Cells.file(from) - Cells.file(to)) + Math.abs(Cells.rank(from) - Cells.rank(to));
    }

    /** Whether a side has too little to force mate, and no Vega that could become more. */
    static boolean cannotWin(Board board, int side) {
        return board.count(side, VEGA) == 0 && !canForceMate(board, side);
    }

    /** Why a side's lead might not win, if anything. */
    static int prospects(Board board, int side) {
        if (board.count(side, VEGA) > 0) {
            return hasOppositeRhombusesOnly(board) ? OPPOSITE_RHOMBUSES : USUAL;
        }
        if (!canForceMate(board, side)) {
            return CANNOT_MATE;
        }
        return material(board, side) - material(board, side ^ 1) <= Exchange.value(RHOMBUS) ? SLIGHT_LEAD : USUAL;
    }

    private static boolean hasOppositeRhombusesOnly(Board board) {
        return hasRhombusOnly(board, WARM)
                && hasRhombusOnly(board, COOL)
                && (board.pieces(WARM, RHOMBUS, DARK) == 0) != (board.pieces(COOL, RHOMBUS, DARK) == 0);
    }

    private static boolean hasRhombusOnly(Board board, int side) {
        return board.count(side, RHOMBUS) == 1 && board.count(side) == board.count(side, VEGA) + 2;
    }

    /** What a side's officers and Vegas are worth. */
    static int allMaterial(Board board, int side) {
        return material(board, side) + board.count(side, VEGA) * Exchange.value(VEGA);
    }

    private static int material(Board board, int side) {
        int sum = 0;
        for (int kind = HEXAGON; kind <= PENTAGON; kind++) {
            sum += board.count(side, kind) * Exchange.value(kind);
        }
        return sum;
    }
}
