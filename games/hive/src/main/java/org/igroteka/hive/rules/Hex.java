package org.igroteka.hive.rules;

import org.igroteka.hive.board.Grid;

/** A cell of the unbounded table. East is q + 1 and south-east is r + 1; a game's first piece is at 0,0. */
public record Hex(int q, int r) {
    public static final Hex CENTRE = new Hex(0, 0);

    int cell() {
        return Grid.cell(q, r);
    }

    boolean touches(Hex other) {
        long east = (long) other.q - q;
        long south = (long) other.r - r;
        return Math.abs(east) + Math.abs(south) + Math.abs(east + south) == 2;
    }

    @Override
    public String toString() {
        return q + "," + r;
    }
}
