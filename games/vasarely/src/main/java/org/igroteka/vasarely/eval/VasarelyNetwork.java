package org.igroteka.vasarely.eval;

import java.util.Optional;
import java.util.function.IntConsumer;
import org.igroteka.core.Position;
import org.igroteka.core.Side;
import org.igroteka.core.Turn;
import org.igroteka.search.model.NetworkModel;
import org.igroteka.search.model.ShippedNetwork;
import org.igroteka.search.network.Network;
import org.igroteka.vasarely.board.Board;
import org.igroteka.vasarely.board.Cells;
import org.igroteka.vasarely.board.Pieces;
import org.igroteka.vasarely.rules.VasarelyPosition;

/**
 * The network's inputs: each piece on each cell, as one side sees it from its own end. The board is mirrored to keep that
 * side's Okta on the left, so a position and its mirror image teach the same weights.
 */
public final class VasarelyNetwork implements NetworkModel {
    /** None ships until one beats the hand-made evaluation. */
    public static final ShippedNetwork SHIPPED =
            new ShippedNetwork("vasarely.net", VasarelyNetwork.class::getResourceAsStream);

    private static final int WIDTH = 128;
    private static final int CELLS = Cells.SIZE * Cells.SIZE;

    private final Board board = new Board(0);

    static boolean isMirrored(Board board, int viewer) {
        return Cells.file(board.okta(viewer)) >= Cells.SIZE / 2;
    }

    static int input(int viewer, boolean mirrored, int piece, int cell) {
        int plane = (Pieces.side(piece) == viewer ? 0 : Pieces.OKTA) + Pieces.kind(piece) - Pieces.VEGA;
        int file = mirrored ? Cells.SIZE - 1 - Cells.file(cell) : Cells.file(cell);
        return plane * CELLS + Regions.rank(viewer, cell) * Cells.SIZE + file;
    }

    @Override
    public String fileName() {
        return SHIPPED.fileName();
    }

    @Override
    public Optional<Network> network() {
        return SHIPPED.find();
    }

    @Override
    public int inputs() {
        return 2 * Pieces.OKTA * CELLS;
    }

    @Override
    public int width() {
        return WIDTH;
    }

    @Override
    public boolean isQuiet(Position position, Turn best) {
        return EvaluationModel.isQuiet(board, position, best);
    }

    @Override
    public void activeInputs(Position position, Side side, IntConsumer input) {
        board.load(VasarelyPosition.of(position).setup());
        int viewer = side == Side.FIRST ? Pieces.WARM : Pieces.COOL;
        boolean mirrored = isMirrored(board, viewer);
        for (int cell : Cells.all()) {
            if (board.pieceAt(cell) != Pieces.NONE) {
                input.accept(input(viewer, mirrored, board.pieceAt(cell), cell));
            }
        }
    }
}
