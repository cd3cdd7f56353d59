package org.igroteka.hive.eval;

import java.util.Optional;
import java.util.function.IntConsumer;
import org.igroteka.core.Position;
import org.igroteka.core.Side;
import org.igroteka.hive.board.Pieces;
import org.igroteka.hive.rules.HivePosition;
import org.igroteka.search.model.NetworkModel;
import org.igroteka.search.model.ShippedNetwork;
import org.igroteka.search.network.Network;

/** The network and its inputs, for the trainer. */
public final class HiveNetwork implements NetworkModel {
    public static final ShippedNetwork SHIPPED = new ShippedNetwork("hive.net", HiveNetwork.class::getResourceAsStream);

    private static final int WIDTH = 32;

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
    public void activeInputs(Position position, Side viewer, IntConsumer input) {
        int[] slots = new int[Features.SLOTS];
        new Features(((HivePosition) position).board()).read(slots);
        int colour = viewer == Side.FIRST ? Pieces.WHITE : Pieces.BLACK;
        for (int slot = 0; slot < slots.length; slot++) {
            if (slots[slot] != Features.NONE) {
                input.accept(Features.firstInput(colour, slot) + slots[slot]);
            }
        }
    }
}
