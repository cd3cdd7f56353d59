package org.igroteka.vasarely;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.igroteka.core.CommonError;
import org.igroteka.core.InputException;
import org.igroteka.core.Position;
import org.igroteka.core.Side;
import org.igroteka.vasarely.board.Board;
import org.igroteka.vasarely.board.Cells;
import org.igroteka.vasarely.board.Pieces;
import org.igroteka.vasarely.board.Survey;
import org.igroteka.vasarely.rules.VasarelyPosition;

/** Where the pieces of a Vasarely Chess position are, read-only. The warm side is the first, and starts on rank 0. */
public final class VasarelyState {
    /** The board's files, and its ranks. */
    public static final int SIZE = Cells.SIZE;

    /** The kinds of piece: the pawn, the Hexagon, the knight, the bishop, the rook, the queen and the king. */
    public enum Kind {
        VEGA,
        HEXAGON,
        ORION,
        RHOMBUS,
        QUASAR,
        PENTAGON,
        OKTA
    }

    /** A piece of one side. */
    public record Piece(Side side, Kind kind) {}

    /** A cell. Files and ranks count from 0, so {@code a1} is 0, 0. */
    public record Cell(int file, int rank) {
        /** The name that moves give it, such as {@code j10}. */
        @Override
        public String toString() {
            return (char) ('a' + file) + Integer.toString(rank + 1);
        }
    }

    /** In the order of the board's kinds. */
    private static final List<Kind> KINDS = List.of(Kind.values());

    private final Board board;

    private VasarelyState(Board board) {
        this.board = board;
    }

    /**
     * The pieces of a position.
     *
     * @throws InputException with the code {@code unknown-ruleset} if it is a position of another game
     */
    public static VasarelyState of(Position position) {
        if (position instanceof VasarelyPosition ours) {
            return new VasarelyState(ours.board());
        }
        throw new InputException(
                CommonError.UNKNOWN_RULESET,
                "a position of " + position.ruleset().id() + " is not one of vasarely");
    }

    /** Each occupied cell, with its piece. */
    public Map<Cell, Piece> pieces() {
        Map<Cell, Piece> pieces = new LinkedHashMap<>();
        for (int cell : Cells.all()) {
            if (board.pieceAt(cell) != Pieces.NONE) {
                pieces.put(cell(cell), piece(board.pieceAt(cell)));
            }
        }
        return Collections.unmodifiableMap(pieces);
    }

    /** Empty for a cell that is free, or off the board. */
    public Optional<Piece> pieceAt(Cell cell) {
        int piece = Cells.exists(cell.file(), cell.rank())
                ? board.pieceAt(Cells.at(cell.file(), cell.rank()))
                : Pieces.NONE;
        return piece == Pieces.NONE ? Optional.empty() : Optional.of(piece(piece));
    }

    public Cell okta(Side side) {
        return cell(board.okta(owner(side)));
    }

    /** Whether the side to act is in check. */
    public boolean inCheck() {
        return board.inCheck();
    }

    /** Where a side's pieces stand that attack or guard a cell, pinned ones among them. */
    public List<Cell> attackers(Side side, Cell cell) {
        return Cells.exists(cell.file(), cell.rank())
                ? cells(Survey.attackers(board, owner(side), Cells.at(cell.file(), cell.rank())))
                : List.of();
    }

    /** Where a side's pieces stand that alone shield its Okta. */
    public List<Cell> pinned(Side side) {
        return cells(Survey.pinned(board, owner(side)));
    }

    /** The cell that a Vega has just passed, if an enemy Vega attacks it. */
    public Optional<Cell> enPassant() {
        return board.enPassant() == Cells.NONE ? Optional.empty() : Optional.of(cell(board.enPassant()));
    }

    /** The plies since a capture or a Vega's move. A hundred draw the game. */
    public int quietPlies() {
        return board.quietPlies();
    }

    private static int owner(Side side) {
        return side == Side.FIRST ? Pieces.WARM : Pieces.COOL;
    }

    private static Piece piece(int piece) {
        Side side = Pieces.side(piece) == Pieces.WARM ? Side.FIRST : Side.SECOND;
        return new Piece(side, KINDS.get(Pieces.kind(piece) - Pieces.VEGA));
    }

    private static List<Cell> cells(List<Integer> cells) {
        return cells.stream().map(VasarelyState::cell).toList();
    }

    private static Cell cell(int cell) {
        return new Cell(Cells.file(cell), Cells.rank(cell));
    }
}
