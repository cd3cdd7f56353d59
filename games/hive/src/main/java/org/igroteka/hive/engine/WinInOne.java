package org.igroteka.hive.engine;

import org.igroteka.hive.board.Board;
import org.igroteka.hive.board.Grid;
import org.igroteka.hive.board.MoveGenerator;
import org.igroteka.hive.board.Moves;
import org.igroteka.hive.board.Pieces;
import org.igroteka.hive.board.Reach;
import org.igroteka.hive.board.Ring;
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
        int move = Integer.bitCount(empty) == 1 ? filling(queen, Grid.neighbour(queen, Grid.first(empty))) : Moves.NONE;
        return move == Moves.NONE && board.hasHole() ? throwIntoHole(enemy) : move;
    }

    private int filling(int queen, int cell) {
        int kinds = generator.isPlace(cell) ? generator.placeableKinds() : 0;
        for (; kinds != 0; kinds &= kinds - 1) {
            if (wins(Moves.placement(Grid.first(kinds), cell))) {
                return Moves.placement(Grid.first(kinds), cell);
            }
        }
        // A piece that leaves the ground beside the queen opens another side.
        int fillers = fillers(cell) & ~(board.piecesAround(queen) & ~board.raised());
        int end = fillers == 0 ? 0 : generator.movements(moves, 0, fillers);
        for (int i = 0; i < end; i++) {
            if (Moves.to(moves[i]) == cell && wins(moves[i])) {
                return moves[i];
            }
        }
        return Moves.NONE;
    }

    /** The pieces that might get to an empty cell, by a throw or on their own. */
    private int fillers(int cell) {
        int own = board.onTable() & ~board.covered() & Pieces.ofColour(board.colour());
        int around = board.piecesAround(cell);
        int fillers = 0;
        for (int rest = Throws.throwers(board, own & around); rest != 0; rest &= rest - 1) {
            fillers |= Throws.loads(board, Grid.first(rest));
        }
        // An ant beside the cell may itself be half of the gate that shuts it.
        int mayEnter = Ring.slides(board.ring(cell)) != 0 ? own : around;
        for (int rest = own; rest != 0; rest &= rest - 1) {
            int piece = Grid.first(rest);
            int kinds = Reach.kinds(board.cellOf(piece), cell) | (mayEnter >>> piece & 1) << Pieces.ANT;
            fillers |= Integer.signum(kinds & board.powers(piece)) << piece;
        }
        return fillers;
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
        long undo = board.make(move);
        boolean won = board.isSurrounded(board.colour()) && !board.isSurrounded(board.colour() ^ 1);
        board.unmake(move, undo);
        return won;
    }
}
