package org.igroteka.dao;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.igroteka.core.InputException;
import org.igroteka.core.Position;
import org.igroteka.dao.board.Board;
import org.igroteka.dao.board.Cells;
import org.igroteka.dao.board.Zone;
import org.igroteka.dao.rules.DaoPosition;

/** Where the pieces of a Dao position are, read-only, in the middle of a turn too. The giants are the first side. */
public final class DaoState {
    /** The board's files, and its ranks. */
    public static final int SIZE = Cells.SIZE;

    /** A cell. Files and ranks count from 0, so {@code a1} is 0, 0. */
    public record Cell(int file, int rank) {
        /** The name that moves give it, such as {@code k11}. */
        @Override
        public String toString() {
            return (char) ('a' + file) + Integer.toString(rank + 1);
        }
    }

    /** A rectangle of cells, with its corners. */
    public record Area(Cell lowerLeft, Cell upperRight) {
        public boolean contains(Cell cell) {
            return cell.file() >= lowerLeft.file()
                    && cell.file() <= upperRight.file()
                    && cell.rank() >= lowerLeft.rank()
                    && cell.rank() <= upperRight.rank();
        }
    }

    /**
     * A giant.
     *
     * @param cell the lower left of its four, by which moves name it
     * @param riders how many sit on it
     * @param stepsToCapital how many steps it needs to win, if no other giant is in the way
     */
    public record Giant(Cell cell, int riders, int stepsToCapital) {
        public Area body() {
            return new Area(cell, new Cell(cell.file() + 1, cell.rank() + 1));
        }

        public boolean isHeld() {
            return riders == Board.HOLDING_RIDERS;
        }
    }

    private final Board board;

    private DaoState(Board board) {
        this.board = board;
    }

    /**
     * The pieces of a position.
     *
     * @throws InputException with the code {@code unknown-ruleset} if it is a position of another game
     */
    public static DaoState of(Position position) {
        return new DaoState(DaoPosition.boardOf(position));
    }

    public List<Giant> giants() {
        return IntStream.range(0, Board.GIANTS)
                .map(board::giant)
                .mapToObj(giant -> new Giant(
                        cell(giant), board.load(giant), board.rules().layout().stepsToCapital(giant)))
                .toList();
    }

    /** The riders on the ground and on giants, but not those in the air. */
    public List<Cell> riders() {
        List<Cell> riders = new ArrayList<>(Board.RIDERS);
        for (int lattice = 0; lattice < Cells.LATTICES; lattice++) {
            for (long rest = board.riders(lattice); rest != 0; rest &= rest - 1) {
                riders.add(cell(Cells.first(lattice, rest)));
            }
        }
        return List.copyOf(riders);
    }

    /** False for a cell that is off the board. */
    public boolean hasRider(Cell cell) {
        return Math.min(cell.file(), cell.rank()) >= 0
                && Math.max(cell.file(), cell.rank()) < SIZE
                && board.hasRider(Cells.at(cell.file(), cell.rank()));
    }

    /** The riders that have moved in the present turn, where they now stand. */
    public List<Cell> movedRiders() {
        return IntStream.range(0, board.movesMade())
                .mapToObj(index -> cell(board.movedRider(index)))
                .toList();
    }

    /** How many riders the giants have yet to land in the present turn. */
    public int airborne() {
        return board.airborne();
    }

    /** The round, from 1. */
    public int round() {
        return board.round();
    }

    /** Where riders land. */
    public Area country() {
        return area(board.rules().layout().country());
    }

    /** Where a giant wins. */
    public Area capital() {
        return area(board.rules().layout().capital());
    }

    private static Area area(Zone zone) {
        return new Area(cell(zone.lowerLeft()), cell(zone.upperRight()));
    }

    private static Cell cell(int cell) {
        return new Cell(Cells.file(cell), Cells.rank(cell));
    }
}
