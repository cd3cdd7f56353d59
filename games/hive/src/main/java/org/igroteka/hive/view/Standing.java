package org.igroteka.hive.view;

import static org.igroteka.hive.board.Grid.first;

import java.util.ArrayList;
import java.util.List;
import org.igroteka.core.Position;
import org.igroteka.hive.board.Board;
import org.igroteka.hive.board.Grid;
import org.igroteka.hive.board.Moves;
import org.igroteka.hive.board.Pieces;
import org.igroteka.hive.board.Pins;
import org.igroteka.hive.rules.HivePosition;
import org.igroteka.hive.rules.Table;

/** How one colour stands in a position, were it to act. Sets of pieces have a bit for each. */
final class Standing {
    private final Table table;
    private final Board board;
    private final int colour;
    private int movable;
    private int attackers;

    Standing(Position position, int colour) {
        this.table = ((HivePosition) position).table();
        this.board = table.board();
        this.colour = colour;
        board.setTurn(colour, Pieces.NONE);
        int target = board.hasQueenDown(colour ^ 1) ? board.cellOf(Pieces.queen(colour ^ 1)) : -1;
        for (int move : table.legalMoves()) {
            if (move != Moves.PASS && Moves.isMovement(move) && Pieces.colour(board.mover(move)) == colour) {
                movable |= 1 << board.mover(move);
                boolean arrives = target >= 0
                        && board.height(Moves.to(move)) == 0
                        && Grid.direction(target, Moves.to(move)) >= 0
                        && Grid.direction(target, Moves.from(move)) < 0;
                attackers |= arrives ? 1 << board.mover(move) : 0;
            }
        }
    }

    int movable() {
        return movable;
    }

    /** The pieces that can fill one more cell beside the enemy queen. */
    int attackers() {
        return attackers;
    }

    int onTable() {
        return board.onTable() & Pieces.ofColour(colour);
    }

    /** The pieces that hold the hive together, or lie under another. */
    int pinned() {
        return Pins.among(board, onTable()) | (board.covered() & onTable());
    }

    boolean hasPieceInHand() {
        return (board.inHand() & Pieces.ofColour(colour)) != 0;
    }

    int places() {
        return board.places(colour);
    }

    boolean hasQueen() {
        return board.hasQueenDown(colour);
    }

    int queen() {
        return Pieces.queen(colour);
    }

    boolean queenCanMove() {
        return Pieces.has(movable, queen());
    }

    /** The enemy piece on top of the queen's stack, or {@link Pieces#NONE}. */
    int onQueen() {
        int top = board.top(board.cellOf(queen()));
        return Pieces.colour(top) == colour ? Pieces.NONE : top;
    }

    List<String> freeCells() {
        List<String> cells = new ArrayList<>();
        for (int direction = 0; hasQueen() && direction < Grid.DIRECTIONS; direction++) {
            int cell = Grid.neighbour(board.cellOf(queen()), direction);
            if (board.height(cell) == 0) {
                cells.add(table.hex(cell).toString());
            }
        }
        return cells;
    }

    String cellOf(int piece) {
        return Pieces.has(board.onTable(), piece)
                ? table.hex(board.cellOf(piece)).toString()
                : MoveDescriber.handCell(piece);
    }

    List<String> cellsOf(int pieces) {
        List<String> cells = new ArrayList<>();
        for (int rest = pieces & board.onTable() & ~board.covered(); rest != 0; rest &= rest - 1) {
            cells.add(cellOf(first(rest)));
        }
        return cells;
    }
}
