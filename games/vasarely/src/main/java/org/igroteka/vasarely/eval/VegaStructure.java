package org.igroteka.vasarely.eval;

import static org.igroteka.vasarely.board.Cells.DARK;
import static org.igroteka.vasarely.board.Cells.LIGHT;
import static org.igroteka.vasarely.board.Pieces.COOL;
import static org.igroteka.vasarely.board.Pieces.VEGA;
import static org.igroteka.vasarely.board.Pieces.WARM;

import org.igroteka.vasarely.board.Attacks;
import org.igroteka.vasarely.board.Board;
import org.igroteka.vasarely.board.Cells;
import org.igroteka.vasarely.board.Pieces;

/** Judges what depends on the Vegas alone, and finds the passed ones. Few moves change that, so it is cached. */
final class VegaStructure {
    private static final int CACHE_ENTRIES = 1 << 11;
    // An entry's words. The empty one is right for a board without Vegas, whose key is 0.
    private static final int KEY = 0;
    private static final int SCORE = 1;
    private static final int PASSED = 2;
    private static final int ENTRY_WORDS = 4;

    private final Board board;
    private final TermScorer scorer;
    private final long[] cache = new long[CACHE_ENTRIES * ENTRY_WORDS];
    private int entry;

    VegaStructure(Board board, TermScorer scorer) {
        this.board = board;
        this.scorer = scorer;
    }

    /** For the warm side, less the cool side's. */
    int balance() {
        long key = board.vegaKey();
        entry = ((int) key & (CACHE_ENTRIES - 1)) * ENTRY_WORDS;
        if (cache[entry + KEY] != key || scorer.isCounting()) {
            cache[entry + KEY] = key;
            cache[entry + PASSED + DARK] = 0;
            cache[entry + PASSED + LIGHT] = 0;
            int balance = score(WARM) - score(COOL);
            cache[entry + SCORE] = balance;
        }
        return (int) cache[entry + SCORE];
    }

    /** A side's passed Vegas, as of the last {@link #balance}. */
    long passed(int side, int shade) {
        return cache[entry + PASSED + shade] & board.all(side, shade);
    }

    private int score(int side) {
        int score = 0;
        for (int shade = DARK; shade <= LIGHT; shade++) {
            for (long rest = board.pieces(side, VEGA, shade); rest != 0; rest &= rest - 1) {
                int cell = Cells.first(rest, shade);
                score += scorer.placed(side, VEGA, cell) + vega(side, cell);
            }
        }
        return score;
    }

    private int vega(int side, int cell) {
        int shade = Cells.shade(cell);
        int rank = Regions.rank(side, cell);
        int stop = cell + Cells.forward(side);
        boolean open = !has(side ^ 1, Regions.AHEAD, side, cell);
        int supporters = Long.bitCount(Attacks.vega(side ^ 1, cell) & board.pieces(side, VEGA, shade));
        int abreast = Long.bitCount(Attacks.vega(side ^ 1, stop) & board.pieces(side, VEGA, shade ^ 1));
        int guards = Long.bitCount(Attacks.vega(side, stop) & board.pieces(side ^ 1, VEGA, shade ^ 1));

        int score = scorer.of(side, Term.SUPPORTED + rank, supporters)
                + scorer.of(side, Term.ABREAST + rank, Integer.signum(abreast));
        if (!has(side, Regions.FLANKS_BEHIND, side, cell)) {
            if (!has(side, Regions.FLANKS_AHEAD, side, cell)) {
                score += scorer.of(side, Term.ISOLATED + (open ? 1 : 0));
            } else if (guards > 0 || board.pieceAt(stop) == Pieces.of(side ^ 1, VEGA)) {
                score += scorer.of(side, Term.BACKWARD + (open ? 1 : 0));
            }
        }
        if (has(side, Regions.AHEAD, side, cell)) {
            return score + scorer.of(side, Term.DOUBLED);
        }
        return open ? score + runner(side, cell) : score;
    }

    /** A Vega with no other ahead on its file is passed, or a candidate if its helpers match its opponents. */
    private int runner(int side, int cell) {
        int rank = Regions.rank(side, cell);
        int opponents = count(side ^ 1, Regions.FLANKS_AHEAD, side, cell);
        if (opponents == 0) {
            cache[entry + PASSED + Cells.shade(cell)] |= Cells.bit(cell);
            return scorer.of(side, Term.PASSED + rank) + scorer.of(side, Term.PASSED_FILE + Regions.halfFile(cell));
        }
        return count(side, Regions.FLANKS_BEHIND, side, cell) >= opponents ? scorer.of(side, Term.CANDIDATE + rank) : 0;
    }

    private boolean has(int owner, int region, int side, int cell) {
        return count(owner, region, side, cell) > 0;
    }

    private int count(int owner, int region, int side, int cell) {
        return Long.bitCount(Regions.of(region, side, cell, DARK) & board.pieces(owner, VEGA, DARK))
                + Long.bitCount(Regions.of(region, side, cell, LIGHT) & board.pieces(owner, VEGA, LIGHT));
    }
}
