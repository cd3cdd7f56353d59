package org.igroteka.vasarely.eval;

import static org.igroteka.vasarely.board.Cells.DARK;
import static org.igroteka.vasarely.board.Cells.LIGHT;
import static org.igroteka.vasarely.board.Pieces.VEGA;

import org.igroteka.search.network.Block;
import org.igroteka.vasarely.board.Attacks;
import org.igroteka.vasarely.board.Board;
import org.igroteka.vasarely.board.Cells;
import org.igroteka.vasarely.board.Pieces;

/** The features that depend on the Vegas alone: each one's place, what is ahead of it, and its neighbours. */
final class VegaFeatures {
    private static final int DOUBLED = 0;
    private static final int RAMMED = 1;
    private static final int OPPOSED = 2;
    private static final int OPEN = 3;
    private static final int CANDIDATE = 4;
    private static final int PASSED = 5;
    private static final int OUTLOOKS = 6;

    private static final int ISOLATED = 0;
    private static final int BACKWARD = 1;
    private static final int LAST = 2;
    private static final int AHEAD_OF_HELP = 3;
    private static final int ABREAST = 4;
    private static final int SUPPORTED = 5;
    private static final int SUPPORTED_ABREAST = 6;
    private static final int COMPANIES = 7;

    static final Block PLACE = new Block(0, Cells.SIZE, Regions.HALF_FILES, 2);
    static final Block STRUCTURE = PLACE.then(Cells.SIZE, OUTLOOKS, COMPANIES);

    private final Board board;
    private final Inputs inputs;
    private final long[] passed = new long[2];

    VegaFeatures(Board board, Inputs inputs) {
        this.board = board;
        this.inputs = inputs;
    }

    void read() {
        for (int shade = DARK; shade <= LIGHT; shade++) {
            passed[shade] = 0;
            for (int side = Pieces.WARM; side <= Pieces.COOL; side++) {
                for (long rest = board.pieces(side, VEGA, shade); rest != 0; rest &= rest - 1) {
                    read(side, Cells.first(rest, shade));
                }
            }
        }
    }

    /** Both sides' passed Vegas, as last read. */
    long passed(int shade) {
        return passed[shade];
    }

    private void read(int side, int cell) {
        int rank = Regions.rank(side, cell);
        int outlook = outlook(side, cell);
        inputs.add(side, PLACE.input(rank, Regions.halfFile(cell), outlook == PASSED ? 1 : 0));
        inputs.add(side, STRUCTURE.input(rank, outlook, company(side, cell)));
        passed[Cells.shade(cell)] |= outlook == PASSED ? Cells.bit(cell) : 0;
    }

    /** A Vega with no other ahead on its file is passed, or a candidate if its helpers match its opponents. */
    private int outlook(int side, int cell) {
        if (count(side, Regions.AHEAD, side, cell) > 0) {
            return DOUBLED;
        }
        if (count(side ^ 1, Regions.AHEAD, side, cell) > 0) {
            return board.pieceAt(cell + Cells.forward(side)) == Pieces.of(side ^ 1, VEGA) ? RAMMED : OPPOSED;
        }
        int opponents = count(side ^ 1, Regions.FLANKS_AHEAD, side, cell);
        return opponents == 0 ? PASSED : count(side, Regions.FLANKS_BEHIND, side, cell) >= opponents ? CANDIDATE : OPEN;
    }

    private int company(int side, int cell) {
        int shade = Cells.shade(cell);
        int stop = cell + Cells.forward(side);
        boolean abreast = (Attacks.vega(side ^ 1, stop) & board.pieces(side, VEGA, shade ^ 1)) != 0;
        if ((Attacks.vega(side ^ 1, cell) & board.pieces(side, VEGA, shade)) != 0) {
            return abreast ? SUPPORTED_ABREAST : SUPPORTED;
        }
        if (count(side, Regions.FLANKS_BEHIND, side, cell) > 0) {
            return abreast ? ABREAST : AHEAD_OF_HELP;
        }
        if (count(side, Regions.FLANKS_AHEAD, side, cell) == 0) {
            return ISOLATED;
        }
        return (Attacks.vega(side, stop) & board.pieces(side ^ 1, VEGA, shade ^ 1)) != 0 ? BACKWARD : LAST;
    }

    private int count(int owner, int region, int side, int cell) {
        return Long.bitCount(Regions.of(region, side, cell, DARK) & board.pieces(owner, VEGA, DARK))
                + Long.bitCount(Regions.of(region, side, cell, LIGHT) & board.pieces(owner, VEGA, LIGHT));
    }
}
