package org.igroteka.dao.eval;

import java.util.Optional;
import java.util.function.IntConsumer;
import org.igroteka.core.Position;
import org.igroteka.dao.board.Board;
import org.igroteka.dao.rules.DaoPosition;
import org.igroteka.search.model.NetworkModel;
import org.igroteka.search.model.ShippedNetwork;
import org.igroteka.search.network.Accumulators;
import org.igroteka.search.network.Network;

/** The network and its inputs, for the trainer. */
public final class DaoNetwork implements NetworkModel {
    public static final ShippedNetwork SHIPPED =
            new ShippedNetwork("dao.net", 2 * Features.COUNT, DaoNetwork.class::getResourceAsStream);

    private static final int WIDTH = 32;

    private final Features features = new Features();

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
        Board board = DaoPosition.boardOf(position);
        for (int feature : features.read(board, board.ridersToAct())) {
            if (feature != Accumulators.NONE) {
                input.accept(Features.firstInput(board.ridersToAct() ? 1 : 0) + feature);
            }
        }
    }
}
