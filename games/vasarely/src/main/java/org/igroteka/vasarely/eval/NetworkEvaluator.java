package org.igroteka.vasarely.eval;

import java.util.Arrays;
import org.igroteka.search.network.Network;
import org.igroteka.vasarely.board.Board;
import org.igroteka.vasarely.board.Cells;
import org.igroteka.vasarely.board.Pieces;

/**
 * Runs a {@link VasarelyNetwork} on a board as it changes. The accumulators are brought up to date only when a node is
 * evaluated, from the pieces that differ since the last one, so a node that is pruned first costs nothing.
 */
final class NetworkEvaluator {
    private static final int SHADES = 2;

    private final Board board;
    private final Network network;
    /** By viewer, then by whether the view is mirrored, so that an Okta crossing the middle needs no fresh start. */
    private final short[][] accumulators = new short[4][];
    /** The pieces that each accumulator holds, by piece and shade. */
    private final long[][] held = new long[4][Pieces.COUNT * SHADES];

    private final int[] off = new int[Cells.COUNT];
    private final int[] on = new int[Cells.COUNT];

    NetworkEvaluator(Board board, Network network) {
        this.board = board;
        this.network = network;
        Arrays.setAll(accumulators, view -> network.newAccumulator());
    }

    /** Centipoints for the side to move. */
    int evaluate() {
        return network.evaluate(accumulator(board.side()), accumulator(board.side() ^ 1));
    }

    private short[] accumulator(int viewer) {
        boolean mirrored = VasarelyNetwork.isMirrored(board, viewer);
        int view = 2 * viewer + (mirrored ? 1 : 0);
        long[] before = held[view];
        int offs = 0;
        int ons = 0;
        for (int word = 0; word < before.length; word++) {
            int piece = word / SHADES;
            int shade = word % SHADES;
            long now =
                    Pieces.kind(piece) == Pieces.NONE ? 0 : board.pieces(Pieces.side(piece), Pieces.kind(piece), shade);
            for (long gone = before[word] & ~now; gone != 0; gone &= gone - 1) {
                off[offs++] = VasarelyNetwork.input(viewer, mirrored, piece, Cells.first(gone, shade));
            }
            for (long come = now & ~before[word]; come != 0; come &= come - 1) {
                on[ons++] = VasarelyNetwork.input(viewer, mirrored, piece, Cells.first(come, shade));
            }
            before[word] = now;
        }
        int changes = Math.max(offs, ons);
        Arrays.fill(off, offs, changes, network.noInput());
        Arrays.fill(on, ons, changes, network.noInput());
        network.update(accumulators[view], off, on, changes);
        return accumulators[view];
    }
}
