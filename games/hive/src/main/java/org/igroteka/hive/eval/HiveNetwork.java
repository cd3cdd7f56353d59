package org.igroteka.hive.eval;

import java.util.Optional;
import java.util.function.IntConsumer;
import org.igroteka.core.Position;
import org.igroteka.hive.board.Board;
import org.igroteka.hive.board.Pieces;
import org.igroteka.hive.rules.HivePosition;
import org.igroteka.search.model.NetworkModel;
import org.igroteka.search.model.ShippedNetwork;
import org.igroteka.search.network.Network;

/** The network and its inputs, for the trainer. */
public final class HiveNetwork implements NetworkModel {
    public static final ShippedNetwork SHIPPED =
            new ShippedNetwork("hive.net", 2 * Features.COUNT, HiveNetwork.class::getResourceAsStream);

    private static final int WIDTH = 32;

    private final Board board = new Board(Pieces.BASE, false);
    private final Features features = new Features(board);
    private final int[] slots = new int[Features.SLOTS];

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
        board.copyFrom(((HivePosition) position).board());
        features.read(slots);
        for (int slot = 0; slot < slots.length; slot++) {
            if (slots[slot] != Features.NONE) {
                input.accept(Features.firstInput(board.colour(), slot) + slots[slot]);
            }
        }
    }
}
