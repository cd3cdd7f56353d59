package org.igroteka.dao.view;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.igroteka.core.Position;
import org.igroteka.dao.board.Actions;
import org.igroteka.dao.board.Board;
import org.igroteka.dao.board.Cells;
import org.igroteka.dao.board.Moves;
import org.igroteka.dao.rules.DaoPosition;

/** What players count in a position of a game that is not over. Giants and riders are given by their cells. */
final class Standing {
    private static final int NEAR = 3;

    private final Board board;
    private final List<Integer> giants;
    private final List<Integer> riders = new ArrayList<>();

    Standing(Position position) {
        board = DaoPosition.boardOf(position);
        if (!board.ridersToAct()) {
            board.pass();
        }
        giants = IntStream.range(0, Board.GIANTS).map(board::giant).boxed().toList();
        for (int lattice = 0; lattice < Cells.LATTICES; lattice++) {
            for (long cells = board.riders(lattice); cells != 0; cells &= cells - 1) {
                riders.add(Cells.first(lattice, cells));
            }
        }
    }

    List<Integer> held() {
        return giants.stream().filter(board::isHeld).toList();
    }

    /** The free giant that is nearest to Dao, and of two such the one that bears fewer riders. */
    int leader() {
        return giants.stream()
                .filter(giant -> !board.isHeld(giant))
                .min(Comparator.comparingInt(
                        giant -> (steps(giant) * Board.HOLDING_RIDERS + board.load(giant)) * Cells.LIMIT + giant))
                .orElseThrow();
    }

    int steps(int giant) {
        return board.rules().layout().stepsToCapital(giant);
    }

    int allSteps() {
        return giants.stream().mapToInt(this::steps).sum();
    }

    int aboard() {
        return ridersWhere(board::isCovered).size();
    }

    /** The riders that can get on to the leader in one move. */
    int boarders() {
        int leader = leader();
        int[] actions = new int[Moves.MAX];
        boolean[] boards = new boolean[Cells.LIMIT];
        for (int i = Moves.generate(board, actions) - 1; i >= 0; i--) {
            int from = Actions.from(actions[i]);
            boards[from] |= isOn(Actions.to(actions[i]), leader) && !isOn(from, leader);
        }
        return ridersWhere(rider -> boards[rider]).size();
    }

    int guards() {
        int leader = leader();
        return ridersWhere(rider -> Cells.distanceToGiant(rider, leader) <= NEAR)
                .size();
    }

    /** The riders on the ground that have no other beside them. */
    List<Integer> stragglers() {
        return ridersWhere(rider -> !board.isCovered(rider)
                && IntStream.range(0, Cells.DIRECTIONS)
                        .map(direction -> Cells.neighbour(rider, direction))
                        .noneMatch(cell -> cell != Cells.NONE && board.hasRider(cell)));
    }

    boolean isCovered(int cell) {
        return board.isCovered(cell);
    }

    private static boolean isOn(int cell, int giant) {
        return Cells.distanceToGiant(cell, giant) == 0;
    }

    private List<Integer> ridersWhere(IntPredicate test) {
        return riders.stream().filter(test::test).toList();
    }
}
