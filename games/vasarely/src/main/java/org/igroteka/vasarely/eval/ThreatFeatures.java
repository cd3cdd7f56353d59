package org.igroteka.vasarely.eval;

import static org.igroteka.vasarely.eval.OfficerFeatures.any;

import org.igroteka.search.network.Block;
import org.igroteka.vasarely.board.Attacks;
import org.igroteka.vasarely.board.Board;
import org.igroteka.vasarely.board.Cells;
import org.igroteka.vasarely.board.Pieces;

/** The features of a side's attacks on the enemy's pieces. */
final class ThreatFeatures {
    private static final int ATTACKERS = 6;

    /** The victim's kind, by its cheapest attacker, by how well it is defended and whether the side is to move. */
    static final Block TARGET = AssaultFeatures.EXPOSURE.then(Pieces.PENTAGON, ATTACKERS, 6);
    /** Whether the side is to move, by its prey, by the officers that a Vega's step would attack. */
    static final Block PREY = TARGET.then(2, 3, 3);

    private final Board board;
    private final Inputs inputs;

    ThreatFeatures(Board board, Inputs inputs) {
        this.board = board;
        this.inputs = inputs;
    }

    void read(Control dark) {
        Control light = dark.twin();
        int side = dark.side;
        int toMove = board.side() ^ side ^ 1;
        int stepThreats = count(
                Attacks.vegas(side, safeSteps(dark)) & dark.enemy().officers(),
                Attacks.vegas(side, safeSteps(light)) & light.enemy().officers());
        inputs.add(side, PREY.input(toMove, count(prey(dark), prey(light)), stepThreats));
        readTargets(dark, toMove);
        readTargets(light, toMove);
    }

    private static int count(long dark, long light) {
        return Long.bitCount(dark) + Long.bitCount(light);
    }

    private static long safeSteps(Control ours) {
        Control theirs = ours.enemy();
        long safe = ~theirs.byVegas & (ours.byAny | ~theirs.byAny);
        return Cells.shift(ours.twin().vegas, ours.shade ^ 1, Cells.forward(ours.side)) & ~ours.occupied & safe;
    }

    /** The enemy officers that are attacked and undefended, or attacked by a lesser piece. */
    private long prey(Control ours) {
        Control theirs = ours.enemy();
        long officers = theirs.officers();
        return (officers & (ours.byVegas | (ours.byAny & ~theirs.byAny)))
                | (officers & ours.byHexagons & ~board.pieces(theirs.side, Pieces.HEXAGON, ours.shade))
                | (board.straightSliders(theirs.side, ours.shade) & (ours.byOrions | ours.byRhombuses))
                | (board.pieces(theirs.side, Pieces.PENTAGON, ours.shade) & ours.byQuasars);
    }

    /** Every attacked officer, and each attacked Vega that is not firmly held. */
    private void readTargets(Control ours, int toMove) {
        Control theirs = ours.enemy();
        long firm = theirs.firm();
        long targets = ours.byAny & (theirs.officers() | (theirs.vegas & ~firm));
        for (; targets != 0; targets &= targets - 1) {
            long target = Long.lowestOneBit(targets);
            int victim = Pieces.kind(board.pieceAt(Cells.first(targets, ours.shade))) - Pieces.VEGA;
            int attackers = any(target & ours.byVegas)
                    | any(target & ours.byHexagons) << 1
                    | any(target & (ours.byOrions | ours.byRhombuses)) << 2
                    | any(target & ours.byQuasars) << 3
                    | any(target & ours.byPentagons) << 4;
            int defence = any(target & theirs.byAny) + any(target & firm);
            inputs.add(ours.side, TARGET.input(victim, Integer.numberOfTrailingZeros(attackers), 2 * defence + toMove));
        }
    }
}
