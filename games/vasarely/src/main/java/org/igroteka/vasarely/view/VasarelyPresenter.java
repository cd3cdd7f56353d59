package org.igroteka.vasarely.view;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.igroteka.core.Action;
import org.igroteka.core.Position;
import org.igroteka.core.Side;
import org.igroteka.core.spi.Mark;
import org.igroteka.core.spi.Move;
import org.igroteka.core.spi.Presenter;
import org.igroteka.vasarely.board.Board;
import org.igroteka.vasarely.board.Cells;
import org.igroteka.vasarely.board.MoveGenerator;
import org.igroteka.vasarely.board.Moves;
import org.igroteka.vasarely.board.Pieces;
import org.igroteka.vasarely.board.Survey;
import org.igroteka.vasarely.rules.VasarelyPosition;

/** Shows Vasarely Chess to people. */
public final class VasarelyPresenter implements Presenter {
    @Override
    public String sideName(Side side) {
        return side == Side.FIRST ? "Warm" : "Cool";
    }

    @Override
    public VasarelyBoard board(Position position) {
        Board board = VasarelyPosition.of(position).board();
        Map<String, String> pieces = new LinkedHashMap<>();
        for (int cell = 0; cell < Cells.COUNT; cell++) {
            if (board.pieceAt(cell) != Pieces.NONE) {
                pieces.put(Cells.name(cell), String.valueOf(Pieces.letter(board.pieceAt(cell))));
            }
        }
        return new VasarelyBoard(
                pieces, board.inCheck() ? Cells.name(board.okta(board.side())) : null, StuckPieces.of(board));
    }

    @Override
    public List<Move> moves(Position position) {
        List<Move> moves = new ArrayList<>();
        for (int move : MoveGenerator.legalMoves(VasarelyPosition.of(position).board())) {
            moves.add(shown(move));
        }
        return moves;
    }

    @Override
    public Move move(Position position, Action action) {
        return shown(VasarelyPosition.of(position).move(action));
    }

    private static Move shown(int move) {
        StringBuilder via = new StringBuilder();
        for (int cell : Survey.path(Moves.from(move), Moves.to(move))) {
            via.append(via.isEmpty() ? "" : " ").append(Cells.name(cell));
        }
        return new Move(
                Moves.coordinates(move), Cells.name(Moves.from(move)), Cells.name(Moves.to(move)), via.toString());
    }

    @Override
    public String label(Position position, Action action) {
        VasarelyPosition before = VasarelyPosition.of(position);
        return San.of(before.board(), before.move(action));
    }

    @Override
    public List<Mark> aids(Position position) {
        return Aids.of(VasarelyPosition.of(position));
    }

    @Override
    public String diagram(Position position, boolean coloured) {
        return Diagram.of(VasarelyPosition.of(position).board(), coloured);
    }
}
