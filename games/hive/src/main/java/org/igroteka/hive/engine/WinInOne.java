package org.igroteka.hive.engine;

import org.igroteka.hive.board.Board;
import org.igroteka.hive.board.Grid;
import org.igroteka.hive.board.MoveGenerator;
import org.igroteka.hive.board.Moves;
import org.igroteka.hive.board.Pieces;
import org.igroteka.hive.board.Throws;

/** Finds a move that wins at once, at next to no cost where the enemy queen still has room. */
final class WinInOne {
    private final Board board;
    private final MoveGenerator generator;
    private final int[] moves = new int[Moves.MAX];

    WinInOne(Board board) {
        this.board = board;
        this.generator = new MoveGenerator(board);
    }

    /** A winning move in an undecided position, or {@link Moves#NONE}. */
    int find() {
        int enemy = board.colour() ^ 1;
        if (!board.hasQueenDown(enemy)) {
            return Moves.NONE;
        }
        int queen = board.cellOf(Pieces.queen(enemy));
        int empty = ~board.ring(queen) & Grid.FULL_RING;
        int move = Integer.bitCount(empty) == 1 ? filling(Grid.neighbour(queen, Grid.first(empty))) : Moves.NONE;
        return move == Moves.NONE && board.hasHole() ? throwIntoHole(enemy) : move;
    }

    private int filling(int cell) {
        int kinds = generator.isPlace(cell) ? generator.placeableKinds() : 0;
        for (; kinds != 0; kinds &= kinds - 1) {
            if (wins(Moves.placement(Grid.first(kinds), cell))) {
                return Moves.placement(Grid.first(kinds), cell);
            }
        }
        int end = generator.movements(moves, 0, board.onTable());
        for (int i = 0; i < end; i++) {
            if (Moves.to(moves[i]) == cell && wins(moves[i])) {
                return moves[i];
            }
        }
        return Moves.NONE;
    }

    private int throwIntoHole(int enemy) {
        int own = board.onTable() & ~board.covered() & Pieces.ofColour(board.colour());
        int end = Throws.throwers(board, own) == 0 ? 0 : generator.movements(moves, 0, 1 << Pieces.queen(enemy));
        for (int i = 0; i < end; i++) {
            if (board.ring(Moves.to(moves[i])) == Grid.FULL_RING && wins(moves[i])) {
                return moves[i];
            }
        }
        return Moves.NONE;
    }

    private boolean wins(int move) {
        int wasFrozen = board.make(move);
        boolean won = board.isSurrounded(board.colour()) && !board.isSurrounded(board.colour() ^ 1);
        board.unmake(move, wasFrozen);
        return won;
    }
}
