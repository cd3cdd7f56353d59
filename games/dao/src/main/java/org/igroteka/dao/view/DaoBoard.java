package org.igroteka.dao.view;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.igroteka.dao.board.Board;
import org.igroteka.dao.board.Cells;
import org.igroteka.dao.board.Layout;
import org.igroteka.dao.board.Zone;

/**
 * The pieces as the browser draws them.
 *
 * @param moved the riders that have moved in the present turn, where they now stand
 * @param airborne how many riders wait to be landed
 */
public record DaoBoard(
        Corners country,
        Corners capital,
        List<Giant> giants,
        List<String> riders,
        List<String> moved,
        int airborne,
        int round) {

    /** A zone, from its lower left cell to its upper right. */
    public record Corners(String from, String to) {
        static Corners of(Zone zone) {
            return new Corners(Cells.name(zone.lowerLeft()), Cells.name(zone.upperRight()));
        }
    }

    /** A giant, by its lower left cell. */
    public record Giant(String cell, int riders, boolean held) {}

    static DaoBoard of(Board board) {
        Layout layout = board.rules().layout();
        List<String> riders = new ArrayList<>(Board.RIDERS);
        for (int lattice = 0; lattice < Cells.LATTICES; lattice++) {
            for (long cells = board.riders(lattice); cells != 0; cells &= cells - 1) {
                riders.add(Cells.name(Cells.first(lattice, cells)));
            }
        }
        return new DaoBoard(
                Corners.of(layout.country()),
                Corners.of(layout.capital()),
                IntStream.range(0, Board.GIANTS)
                        .map(board::giant)
                        .mapToObj(giant -> new Giant(Cells.name(giant), board.load(giant), board.isHeld(giant)))
                        .toList(),
                riders,
                IntStream.range(0, board.movesMade())
                        .mapToObj(i -> Cells.name(board.movedRider(i)))
                        .toList(),
                board.airborne(),
                board.round());
    }
}
