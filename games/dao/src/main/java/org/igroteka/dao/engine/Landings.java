package org.igroteka.dao.engine;

import org.igroteka.dao.board.Board;
import org.igroteka.dao.board.Cells;
import org.igroteka.dao.board.Moves;
import org.igroteka.dao.tactics.Pull;

/** A short list of cells on which a landed rider is of least use: far from the free giants, with nobody to jump over. */
final class Landings {
    private static final int COMPANY_COST = 60;
    /** Cells this near to a chosen one are much like it, and two riders landed there would help each other. */
    private static final int ALIKE_DISTANCE = 2;

    private static final int ALIKE_COST = 150;
    private static final int MAX_CELLS = Cells.SIZE * Cells.SIZE;

    private final Pull pull = new Pull();
    private final int[] cells = new int[MAX_CELLS];
    private final int[] costs = new int[MAX_CELLS];

    /** Lists up to so many cells, the best first, and returns their number. */
    int choose(Board board, int limit) {
        int count = weighCells(board);
        int chosen = Math.min(limit, count);
        for (int place = 0; place < chosen; place++) {
            int best = place;
            for (int i = place; i < count; i++) {
                costs[i] += place > 0 && Cells.distance(cells[i], cells[place - 1]) <= ALIKE_DISTANCE ? ALIKE_COST : 0;
                best = costs[i] < costs[best] ? i : best;
            }
            int cell = cells[best];
            cells[best] = cells[place];
            costs[best] = costs[place];
            cells[place] = cell;
        }
        return chosen;
    }

    int cell(int index) {
        return cells[index];
    }

    private int weighCells(Board board) {
        pull.aim(board);
        int count = 0;
        for (int lattice = 0; lattice < Cells.LATTICES; lattice++) {
            long company = board.besideRiders(lattice);
            for (long open = Moves.landingCells(board, lattice); open != 0; open &= open - 1) {
                int cell = Cells.first(lattice, open);
                cells[count] = cell;
                costs[count++] = pull.at(cell) + (int) (company >>> cell & 1) * COMPANY_COST;
            }
        }
        return count;
    }
}
