package org.igroteka.dao.tactics;

import org.igroteka.dao.board.Board;
import org.igroteka.dao.board.Cells;

/**
 * A rough worth, for the riders, of standing on each cell: every free giant pulls, the harder the nearer it is to the
 * capital. It only decides which moves and landings are looked at first.
 */
public final class Pull {
    private static final int[] URGENCY_BY_STEPS_LEFT = {0, 14, 12, 10, 8, 6, 5, 4, 3};
    private static final int URGENCY_PER_RIDER_ABOARD = 1;
    private static final int[] WORTH_BY_DISTANCE = {
        64, 42, 34, 27, 22, 18, 15, 13, 11, 9, 7, 5, 3, 1, 0, -1, -2, -3, -4, -5, -6, -7, -8
    };
    private static final int HOLDING = 1_000;
    private static final byte[] WORTH = new byte[Cells.LIMIT * Cells.LIMIT];

    static {
        for (int giant = 0; giant < Cells.LIMIT; giant++) {
            for (int cell = 0; Cells.fitsGiant(giant) && cell < Cells.LIMIT; cell++) {
                int distance = Math.min(Cells.distanceToGiant(cell, giant), WORTH_BY_DISTANCE.length - 1);
                WORTH[giant * Cells.LIMIT + cell] = (byte) WORTH_BY_DISTANCE[distance];
            }
        }
    }

    private final int[] rows = new int[Board.GIANTS];
    private final int[] urgencies = new int[Board.GIANTS];
    private final long[] heldCells = new long[Cells.LATTICES];

    public void aim(Board board) {
        for (int lattice = 0; lattice < Cells.LATTICES; lattice++) {
            heldCells[lattice] = 0;
        }
        for (int i = 0; i < Board.GIANTS; i++) {
            int giant = board.giant(i);
            int load = board.load(giant);
            boolean held = load == Board.HOLDING_RIDERS;
            int steps = Math.min(board.rules().layout().stepsToCapital(giant), URGENCY_BY_STEPS_LEFT.length - 1);
            rows[i] = giant * Cells.LIMIT;
            urgencies[i] = held ? 0 : URGENCY_BY_STEPS_LEFT[steps] + load * URGENCY_PER_RIDER_ABOARD;
            for (int lattice = 0; held && lattice < Cells.LATTICES; lattice++) {
                heldCells[lattice] |= Cells.body(giant, lattice);
            }
        }
    }

    public int at(int cell) {
        return urgencies[0] * WORTH[rows[0] + cell]
                + urgencies[1] * WORTH[rows[1] + cell]
                + urgencies[2] * WORTH[rows[2] + cell]
                + urgencies[3] * WORTH[rows[3] + cell]
                + (int) (heldCells[Cells.lattice(cell)] >>> cell & 1) * HOLDING;
    }
}
