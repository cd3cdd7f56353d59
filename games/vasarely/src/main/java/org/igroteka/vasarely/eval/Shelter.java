package org.igroteka.vasarely.eval;

import static org.igroteka.vasarely.board.Cells.DARK;
import static org.igroteka.vasarely.board.Cells.LIGHT;
import static org.igroteka.vasarely.board.Pieces.COOL;
import static org.igroteka.vasarely.board.Pieces.OKTA;
import static org.igroteka.vasarely.board.Pieces.VEGA;
import static org.igroteka.vasarely.board.Pieces.WARM;

import org.igroteka.vasarely.board.Board;
import org.igroteka.vasarely.board.Cells;
import org.igroteka.vasarely.board.Pieces;

/** Judges where an Okta stands among the Vegas. It is cached by those. */
final class Shelter {
    private static final int CACHE_ENTRIES = 1 << 12;
    private static final long GOLDEN_RATIO = 0x9e3779b97f4a7c15L;
    private static final long SCORE_BITS = 0xffffffffL;

    private final Board board;
    private final TermScorer scorer;
    /** The top half of the key, above the score. */
    private final long[] cache = new long[CACHE_ENTRIES];

    Shelter(Board board, TermScorer scorer) {
        this.board = board;
        this.scorer = scorer;
    }

    int score(int side) {
        int okta = board.okta(side);
        long key = board.vegaKey() ^ (GOLDEN_RATIO * (2 * okta + side + 1));
        int slot = (int) key & (CACHE_ENTRIES - 1);
        if (((cache[slot] ^ key) & ~SCORE_BITS) != 0 || scorer.isCounting()) {
            cache[slot] = (key & ~SCORE_BITS) | (judge(side, okta) & SCORE_BITS);
        }
        return (int) cache[slot];
    }

    private int judge(int side, int okta) {
        int score = scorer.placed(side, OKTA, okta) + scorer.of(side, Term.OKTA_FROM_VEGAS, nearestVega(okta));
        int middle = Regions.innerFile(okta);
        for (int file = middle - 1; file <= middle + 1; file++) {
            int foot = Cells.at(file, Cells.rank(okta));
            int row = file == Cells.file(okta) ? Term.MAX_GAP + 1 : 0;
            score += scorer.of(side, Term.SHELTER + row + gap(side, foot, side))
                    + scorer.of(side, Term.STORM + gap(side, foot, side ^ 1));
        }
        return score;
    }

    /** How far ahead of a cell the owner's first Vega stands, or the greatest gap if it is no nearer. */
    private int gap(int side, int foot, int owner) {
        int reach = Math.min(Term.MAX_GAP, Cells.SIZE - Regions.rank(side, foot));
        for (int gap = 0; gap < reach; gap++) {
            if (board.pieceAt(foot + gap * Cells.forward(side)) == Pieces.of(owner, VEGA)) {
                return gap;
            }
        }
        return Term.MAX_GAP;
    }

    private int nearestVega(int okta) {
        int nearest = Cells.SIZE;
        for (int shade = DARK; shade <= LIGHT; shade++) {
            long vegas = board.pieces(WARM, VEGA, shade) | board.pieces(COOL, VEGA, shade);
            for (; vegas != 0; vegas &= vegas - 1) {
                nearest = Math.min(nearest, Regions.distance(okta, Cells.first(vegas, shade)));
            }
        }
        return nearest;
    }
}
