package org.igroteka.vasarely.eval;

import java.util.List;
import java.util.Optional;
import java.util.function.IntConsumer;
import org.igroteka.core.Position;
import org.igroteka.core.Turn;
import org.igroteka.search.model.NetworkModel;
import org.igroteka.search.model.ShippedNetwork;
import org.igroteka.search.network.Block;
import org.igroteka.search.network.Network;
import org.igroteka.vasarely.board.Board;
import org.igroteka.vasarely.rules.MoveReader;
import org.igroteka.vasarely.rules.VasarelyPosition;
import org.jspecify.annotations.Nullable;

/** The network and its inputs, for the trainer. */
public final class VasarelyNetwork implements NetworkModel {
    public static final ShippedNetwork SHIPPED =
            new ShippedNetwork("vasarely.net", 2 * Features.COUNT, VasarelyNetwork.class::getResourceAsStream);

    private static final int WIDTH = 32;

    private final Board board = new Board(0);
    private final Features features = new Features(board);
    private @Nullable Position loaded;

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
        return 2 * Features.COUNT;
    }

    @Override
    public int width() {
        return WIDTH;
    }

    @Override
    public void activeInputs(Position position, IntConsumer input) {
        load(position);
        Inputs on = features.readAll();
        for (int i = 0; i < on.size; i++) {
            input.accept(((on.list[i] & 1) ^ board.side()) * Features.COUNT + on.list[i] / 2);
        }
    }

    @Override
    public int baseline(Position position) {
        load(position);
        return Evaluator.materialLead(board);
    }

    @Override
    public boolean isQuiet(Position position, Turn best) {
        load(position);
        return !board.inCheck()
                && !Endgames.isHunt(board)
                && Exchange.spoils(board, MoveReader.read(board, best.notation())) == 0;
    }

    @Override
    public List<Block> factoredBlocks() {
        return Features.BLOCKS;
    }

    private void load(Position position) {
        if (!position.equals(loaded)) {
            board.load(VasarelyPosition.of(position).setup());
            loaded = position;
        }
    }
}
