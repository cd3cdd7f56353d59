package org.igroteka.vasarely.board;

import java.util.ArrayList;
import java.util.List;

/** Questions about a board whose answers are lists of cells. They allocate, so no search asks them. */
public final class Survey {
    private Survey() {}

    public static List<Integer> cellsOf(Board board, int side, int kind) {
        return list(board.pieces(side, kind, Cells.DARK), board.pieces(side, kind, Cells.LIGHT));
    }

    public static List<Integer> attackers(Board board, int side, int cell) {
        long dark = board.occupied(Cells.DARK);
        long light = board.occupied(Cells.LIGHT);
        return list(
                board.attackers(side, cell, Cells.DARK, dark, light),
                board.attackers(side, cell, Cells.LIGHT, dark, light));
    }

    /** The enemies that attack a side's Okta. */
    public static List<Integer> checkers(Board board, int side) {
        return attackers(board, side ^ 1, board.okta(side));
    }

    /** A side's pieces that alone shield its Okta. */
    public static List<Integer> pinned(Board board, int side) {
        Restraints restraints = new Restraints();
        restraints.find(board, side);
        return list(
                restraints.shields(Cells.DARK) & board.all(side, Cells.DARK),
                restraints.shields(Cells.LIGHT) & board.all(side, Cells.LIGHT));
    }

    /** The cells strictly between two, in order of travel; none if they share no line. */
    public static List<Integer> path(int from, int to) {
        List<Integer> path = list(Attacks.between(from, to, Cells.DARK), Attacks.between(from, to, Cells.LIGHT));
        path.sort((a, b) -> from < to ? a - b : b - a);
        return path;
    }

    private static List<Integer> list(long dark, long light) {
        List<Integer> cells = new ArrayList<>();
        for (long rest = dark; rest != 0; rest &= rest - 1) {
            cells.add(Cells.first(rest, Cells.DARK));
        }
        for (long rest = light; rest != 0; rest &= rest - 1) {
            cells.add(Cells.first(rest, Cells.LIGHT));
        }
        cells.sort(null);
        return cells;
    }
}
