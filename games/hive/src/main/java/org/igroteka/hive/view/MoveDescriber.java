package org.igroteka.hive.view;

import static org.igroteka.hive.board.Grid.first;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.igroteka.core.spi.Move;
import org.igroteka.hive.board.Board;
import org.igroteka.hive.board.Grid;
import org.igroteka.hive.board.Moves;
import org.igroteka.hive.board.Pieces;
import org.igroteka.hive.board.Throws;
import org.igroteka.hive.rules.Routes;
import org.igroteka.hive.rules.Table;

/** Gives one position's legal moves their cells and routes. */
final class MoveDescriber {
    private final Table table;
    private final Board board;
    private final int throwers;
    private final Map<Integer, String> cellNames = new HashMap<>();
    private final Map<Integer, Map<Integer, Routes.Step>> routesByPiece = new HashMap<>();

    MoveDescriber(Table table) {
        this.table = table;
        this.board = table.board();
        int awake = board.onTable() & ~board.covered() & ~(1 << board.frozen());
        this.throwers = Throws.throwers(board, awake & Pieces.ofColour(board.colour()));
    }

    Move describe(int move) {
        String action = table.action(move).notation();
        if (move == Moves.PASS) {
            return new Move(action, null, null, "");
        }
        return new Move(action, origin(table, move), name(Moves.to(move)), Moves.isMovement(move) ? via(move) : "");
    }

    static String origin(Table table, int move) {
        return Moves.isMovement(move)
                ? table.hex(Moves.from(move)).toString()
                : handCell(table.board().mover(move));
    }

    static String handCell(int piece) {
        return "hand:" + Pieces.name(piece);
    }

    List<HiveBoard.Throw> legalThrows() {
        List<HiveBoard.Throw> found = new ArrayList<>();
        for (int move : throwers == 0 ? new int[0] : table.legalMoves()) {
            for (int rest = Moves.isMovement(move) ? throwersOf(move) : 0; rest != 0; rest &= rest - 1) {
                String thrower = name(board.cellOf(first(rest)));
                String action = table.action(move).notation();
                found.add(new HiveBoard.Throw(action, thrower, name(Moves.from(move)), name(Moves.to(move))));
            }
        }
        return found;
    }

    private int throwersOf(int move) {
        int able = 0;
        for (int rest = throwers; rest != 0; rest &= rest - 1) {
            int thrower = first(rest);
            int direction = Grid.direction(board.cellOf(thrower), Moves.to(move));
            if (direction >= 0
                    && Pieces.has(Throws.landings(board, thrower), direction)
                    && Pieces.has(Throws.loads(board, thrower), board.mover(move))) {
                able |= 1 << thrower;
            }
        }
        return able;
    }

    /** A piece that can walk to the cell is shown walking, even if it could also be thrown there. */
    private String via(int move) {
        int piece = board.mover(move);
        Routes.Step route = Pieces.colour(piece) == board.colour()
                ? routesByPiece
                        .computeIfAbsent(piece, own -> Routes.of(board, own))
                        .get(Moves.to(move))
                : null;
        if (route == null) {
            return name(board.cellOf(first(throwersOf(move))));
        }
        StringBuilder cells = new StringBuilder();
        appendBetween(cells, route);
        return cells.toString();
    }

    private void appendBetween(StringBuilder cells, Routes.Step end) {
        Routes.Step step = end.previous();
        if (step != null && step.previous() != null) {
            appendBetween(cells, step);
            cells.append(cells.isEmpty() ? "" : " ").append(name(step.cell()));
        }
    }

    private String name(int cell) {
        return cellNames.computeIfAbsent(cell, unnamed -> table.hex(unnamed).toString());
    }
}
