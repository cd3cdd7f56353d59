package org.igroteka.dao.board;

/** A rectangle of cells. Its edges are files and ranks counted from 0, and belong to it. */
public record Zone(int west, int south, int east, int north) {
    public int lowerLeft() {
        return Cells.at(west, south);
    }

    public int upperRight() {
        return Cells.at(east, north);
    }

    public boolean contains(int cell) {
        int file = Cells.file(cell);
        int rank = Cells.rank(cell);
        return file >= west && file <= east && rank >= south && rank <= north;
    }

    public int area() {
        return (east - west + 1) * (north - south + 1);
    }

    /** How many steps a giant named by this cell needs to stand wholly inside. */
    int stepsToEnter(int giant) {
        int file = Cells.file(giant);
        int rank = Cells.rank(giant);
        return Math.max(0, Math.max(west - file, file + 1 - east))
                + Math.max(0, Math.max(south - rank, rank + 1 - north));
    }

    @Override
    public String toString() {
        return Cells.name(lowerLeft()) + "-" + Cells.name(upperRight());
    }
}
