package org.igroteka.dao.engine;

import org.igroteka.dao.rules.Board;
import org.igroteka.dao.rules.Cells;

/** What a position is worth to the giants: their nearness to the capital, less the riders on them and near them. */
final class Evaluation {
    private static final int[] BY_STEPS_LEFT = {0, 420, 300, 220, 160, 110, 70, 35, 0};
    private static final int[] BY_LOAD = {0, -40, -90, -150, -260};
    private static final int PER_CELL_OF_DISTANCE = 6;
    private static final int FAR = 8;

    private Evaluation() {}

    static int forGiants(Board board) {
        int score = 0;
        for (int i = 0; i < Board.GIANTS; i++) {
            int giant = board.giant(i);
            int load = board.load(giant);
            int steps = Math.min(board.rules().layout().stepsToCapital(giant), BY_STEPS_LEFT.length - 1);
            score += BY_LOAD[load];
            if (load < Board.HOLDING_RIDERS) {
                score += BY_STEPS_LEFT[steps] + remoteness(board, giant) * (BY_STEPS_LEFT.length - steps) / 4;
            }
        }
        return score;
    }

    /** How far the giant's bare cells are from the nearest riders on the ground. */
    private static int remoteness(Board board, int giant) {
        int total = 0;
        for (int own = 0; own < Cells.LATTICES; own++) {
            int cell = Cells.first(own, Cells.body(giant, own));
            int nearest = board.hasRider(cell) ? 0 : FAR;
            for (int lattice = 0; lattice < Cells.LATTICES && nearest > 1; lattice++) {
                for (long riders = board.riders(lattice) & ~board.covered(lattice); riders != 0; riders &= riders - 1) {
                    nearest = Math.min(nearest, Cells.distance(cell, Cells.first(lattice, riders)));
                }
            }
            total += nearest * PER_CELL_OF_DISTANCE;
        }
        return total;
    }
}
