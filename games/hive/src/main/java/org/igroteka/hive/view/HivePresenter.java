package org.igroteka.hive.view;

import static org.igroteka.hive.board.Grid.first;

import java.util.ArrayList;
import java.util.List;
import org.igroteka.core.Action;
import org.igroteka.core.Position;
import org.igroteka.core.Side;
import org.igroteka.core.spi.Mark;
import org.igroteka.core.spi.Move;
import org.igroteka.core.spi.Presenter;
import org.igroteka.hive.board.Board;
import org.igroteka.hive.board.Moves;
import org.igroteka.hive.board.Pieces;
import org.igroteka.hive.board.Pins;
import org.igroteka.hive.rules.HivePosition;
import org.igroteka.hive.rules.Table;

/** Shows Hive to people. */
public final class HivePresenter implements Presenter {
    @Override
    public String sideName(Side side) {
        return side == Side.FIRST ? "White" : "Black";
    }

    @Override
    public HiveBoard board(Position position) {
        HivePosition hive = (HivePosition) position;
        Table table = hive.table();
        Board board = table.board();
        return new HiveBoard(
                hive.stacks().stream()
                        .map(stack -> new HiveBoard.Stack(stack.hex().toString(), stack.pieces()))
                        .toList(),
                new HiveBoard.Hands(hand(board, Pieces.WHITE), hand(board, Pieces.BLACK)),
                new MoveDescriber(table).legalThrows(),
                hive.frozen().orElse(null),
                board.mustPlaceQueen() && !board.isDecided(),
                StuckPieces.of(table));
    }

    static List<String> hand(Board board, int colour) {
        List<String> names = new ArrayList<>();
        for (int rest = board.inHand() & Pieces.ofColour(colour); rest != 0; rest &= rest - 1) {
            names.add(Pieces.name(first(rest)));
        }
        return names;
    }

    @Override
    public List<Move> moves(Position position) {
        Table table = ((HivePosition) position).table();
        MoveDescriber describer = new MoveDescriber(table);
        List<Move> moves = new ArrayList<>();
        for (int move : table.legalMoves()) {
            moves.add(describer.describe(move));
        }
        return moves;
    }

    @Override
    public Move move(Position position, Action action) {
        Table table = ((HivePosition) position).table();
        return new MoveDescriber(table).describe(table.parse(action.notation()));
    }

    @Override
    public List<Mark> aids(Position position) {
        Table table = ((HivePosition) position).table();
        Board board = table.board();
        List<Mark> marks = new ArrayList<>();
        if (board.isDecided()) {
            return marks;
        }
        for (int rest = Pins.among(board, board.onTable()); rest != 0; rest &= rest - 1) {
            marks.add(Mark.pinned(table.hex(board.cellOf(first(rest))).toString()));
        }
        if (board.hasQueenDown(board.colour())) {
            addThreats(table, marks);
        }
        return marks;
    }

    /** The opponent's moves that would fill one more cell beside the queen of the side to act, were it their turn. */
    private static void addThreats(Table table, List<Mark> marks) {
        Board board = table.board();
        int queen = Pieces.queen(board.colour());
        int filled = filledAround(board, queen);
        board.make(Moves.PASS);
        for (int move : table.legalMoves()) {
            if (move == Moves.PASS) {
                continue;
            }
            String from = MoveDescriber.origin(table, move);
            long undo = board.make(move);
            if (filledAround(board, queen) > filled) {
                marks.add(Mark.threat(from, table.hex(Moves.to(move)).toString()));
            }
            board.unmake(move, undo);
        }
    }

    private static int filledAround(Board board, int piece) {
        return Integer.bitCount(board.ring(board.cellOf(piece)));
    }

    @Override
    public String diagram(Position position, boolean coloured) {
        return new Diagram((HivePosition) position, coloured).draw();
    }
}
