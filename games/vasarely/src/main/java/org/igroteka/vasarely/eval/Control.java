package org.igroteka.vasarely.eval;

import java.util.Arrays;
import org.igroteka.vasarely.board.Attacks;
import org.igroteka.vasarely.board.Board;
import org.igroteka.vasarely.board.Cells;
import org.igroteka.vasarely.board.Pieces;

/** The cells that each side attacks, gathered once for an evaluation while mobility is counted. */
final class Control {
    /** As a board's words; those of {@link Pieces#NONE} hold what any piece attacks. */
    private final long[] words = new long[2 * Pieces.COUNT];

    private final long[] twice = new long[4];
    private final int[] zoneAttackers = new int[2];
    private final int[] zoneHits = new int[2];

    /** Starts afresh, with the Vegas and the Oktas. */
    void begin(Board board) {
        Arrays.fill(words, 0);
        for (int side = Pieces.WARM; side <= Pieces.COOL; side++) {
            zoneAttackers[side] = 0;
            zoneHits[side] = 0;
            begin(board, side, Cells.DARK);
            begin(board, side, Cells.LIGHT);
        }
    }

    private void begin(Board board, int side, int shade) {
        long vegas = Attacks.vegas(side, board.pieces(side, Pieces.VEGA, shade));
        long okta = Attacks.okta(board.okta(side), shade);
        words[2 * Pieces.of(side, Pieces.VEGA) + shade] = vegas;
        words[2 * Pieces.of(side, Pieces.OKTA) + shade] = okta;
        words[2 * Pieces.of(side, Pieces.NONE) + shade] = vegas | okta;
        twice[2 * side + shade] = vegas & okta;
    }

    void add(int side, int kind, int shade, long attacks) {
        twice[2 * side + shade] |= any(side, shade) & attacks;
        words[2 * Pieces.of(side, Pieces.NONE) + shade] |= attacks;
        words[2 * Pieces.of(side, kind) + shade] |= attacks;
    }

    /** Notes how many cells of the enemy Okta's zone one piece attacks. */
    void addZoneHits(int side, int hits) {
        zoneAttackers[side] += Integer.signum(hits);
        zoneHits[side] += hits;
    }

    long by(int side, int kind, int shade) {
        return words[2 * Pieces.of(side, kind) + shade];
    }

    long any(int side, int shade) {
        return by(side, Pieces.NONE, shade);
    }

    long twice(int side, int shade) {
        return twice[2 * side + shade];
    }

    int zoneAttackers(int side) {
        return zoneAttackers[side];
    }

    int zoneHits(int side) {
        return zoneHits[side];
    }
}
