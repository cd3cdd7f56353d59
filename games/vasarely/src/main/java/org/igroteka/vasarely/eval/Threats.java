package org.igroteka.vasarely.eval;

import org.igroteka.vasarely.board.Attacks;
import org.igroteka.vasarely.board.Board;
import org.igroteka.vasarely.board.Cells;
import org.igroteka.vasarely.board.Pieces;

/** Judges a side's attacks on the enemy's pieces and on the cells that they need. */
final class Threats {
    private final Board board;
    private final TermScorer scorer;

    Threats(Board board, TermScorer scorer) {
        this.board = board;
        this.scorer = scorer;
    }

    int score(Control dark) {
        int prey = Math.min(Term.MAX_PREY, Long.bitCount(prey(dark)) + Long.bitCount(prey(dark.twin())));
        int row = board.side() == dark.side ? Term.MAX_PREY + 1 : 0;
        return scorer.of(dark.side, Term.PREY + row + prey) + onShade(dark) + onShade(dark.twin());
    }

    /** The enemy officers that are undefended, or attacked by a lesser piece. */
    private long prey(Control ours) {
        Control theirs = ours.enemy();
        long officers = theirs.pieces & ~theirs.vegas & ~theirs.okta;
        return (officers & (ours.byVegas | (ours.byAny & ~theirs.byAny)))
                | (officers & ours.byHexagons & ~board.pieces(theirs.side, Pieces.HEXAGON, ours.shade))
                | (board.straightSliders(theirs.side, ours.shade) & (ours.byOrions | ours.byRhombuses))
                | (board.pieces(theirs.side, Pieces.PENTAGON, ours.shade) & ours.byQuasars);
    }

    private int onShade(Control ours) {
        Control theirs = ours.enemy();
        int side = ours.side;
        long safe = ~theirs.byVegas & (ours.byAny | ~theirs.byAny);
        long pushes = Cells.shift(ours.twin().vegas, ours.shade ^ 1, Cells.forward(side)) & ~ours.occupied & safe;
        long attacked = theirs.pieces & ~theirs.okta & ours.byAny;
        long weak = attacked & ~theirs.firm();
        long targets = weak | (attacked & ~theirs.vegas);
        return scorer.of(
                        side,
                        Term.PUSH_THREAT,
                        Long.bitCount(Attacks.vegas(side, pushes) & theirs.pieces & ~theirs.vegas))
                + scorer.of(side, Term.CONTESTED, Long.bitCount(ours.byAny & theirs.byAny & ~theirs.firm()))
                + scorer.of(side, Term.SPACE, Long.bitCount(Regions.centre(ours.shade) & ours.byAny & ~theirs.byAny))
                + (targets == 0 ? 0 : onPieces(ours, targets, weak));
    }

    private int onPieces(Control ours, long targets, long weak) {
        int side = ours.side;
        int score = scorer.of(side, Term.OKTA_THREAT, Long.bitCount(weak & ours.byOkta));
        for (long rest = targets; rest != 0; rest &= rest - 1) {
            long target = Long.lowestOneBit(rest);
            int kind = Pieces.kind(board.pieceAt(Cells.first(rest, ours.shade)));
            score += scorer.of(side, Term.VEGA_THREAT + kind, Long.bitCount(target & ours.byVegas))
                    + scorer.of(side, Term.HEXAGON_THREAT + kind, Long.bitCount(target & ours.byHexagons))
                    + scorer.of(
                            side, Term.MINOR_THREAT + kind, Long.bitCount(target & (ours.byOrions | ours.byRhombuses)))
                    + scorer.of(side, Term.QUASAR_THREAT + kind, Long.bitCount(target & ours.byQuasars))
                    + scorer.of(side, Term.HANGING + kind, Long.bitCount(target & ~ours.enemy().byAny));
        }
        return score;
    }
}
