package org.igroteka.vasarely.eval;

import org.igroteka.vasarely.board.Cells;
import org.igroteka.vasarely.board.Pieces;
import org.jspecify.annotations.Nullable;

/** Prices terms. For the tuner it also counts them, so that the code that is tuned is the code that plays. */
final class TermScorer {
    private static final int[] PLACES = new int[Pieces.COUNT * Cells.COUNT];

    static {
        TermScorer prices = new TermScorer(null);
        for (int cell : Cells.all()) {
            for (int side = Pieces.WARM; side <= Pieces.COOL; side++) {
                for (int kind = Pieces.VEGA; kind <= Pieces.OKTA; kind++) {
                    PLACES[Pieces.of(side, kind) * Cells.COUNT + cell] = prices.place(side, kind, cell);
                }
            }
        }
    }

    private final int @Nullable [] counts;

    /** The counts, if wanted, are by term: the warm side's less the cool side's. */
    TermScorer(int @Nullable [] counts) {
        this.counts = counts;
    }

    boolean isCounting() {
        return counts != null;
    }

    /** What a term is worth to the side that has it. */
    int of(int side, int term) {
        return of(side, term, 1);
    }

    int of(int side, int term, int count) {
        if (counts != null) {
            counts[term] += side == Pieces.WARM ? count : -count;
        }
        return Term.pair(term) * count;
    }

    /** What a piece is worth on a cell. */
    int placed(int side, int kind, int cell) {
        return counts == null
                ? PLACES[(Pieces.of(side, kind) * Cells.COUNT + cell) & (PLACES.length - 1)]
                : place(side, kind, cell);
    }

    private int place(int side, int kind, int cell) {
        return (kind == Pieces.OKTA ? 0 : of(side, Term.MATERIAL + kind))
                + of(side, Term.RANK + kind * Cells.SIZE + Regions.rank(side, cell))
                + of(side, Term.FILE + kind * Term.HALF_FILES + Regions.halfFile(cell));
    }
}
