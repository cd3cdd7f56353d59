package org.igroteka.vasarely.rules;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.igroteka.core.InputException;
import org.igroteka.vasarely.board.Attacks;
import org.igroteka.vasarely.board.Board;
import org.igroteka.vasarely.board.Cells;
import org.igroteka.vasarely.board.Moves;
import org.igroteka.vasarely.board.Pieces;
import org.igroteka.vasarely.board.Survey;

/** Explains a move that the generator has not listed. It never decides what is legal. */
final class BrokenRule {
    private record Fault(Refusal rule, String message, List<Integer> cells) {
        Fault(Refusal rule, String message, int cell) {
            this(rule, message, List.of(cell));
        }
    }

    private final Board board;
    private final TypedMove typed;
    private final int side;
    private final int to;

    BrokenRule(Board board, TypedMove typed) {
        this.board = board;
        this.typed = typed;
        this.side = board.side();
        this.to = typed.to();
    }

    /** Of the pieces that may be meant, speaks of the one that comes nearest to being legal, by the order of the rules. */
    InputException find() {
        Fault fault = Survey.cellsOf(board, side, typed.kind()).stream()
                .filter(from -> typed.fits(board.pieceAt(from), from))
                .map(this::faultFrom)
                .max(Comparator.comparing(Fault::rule))
                .orElseGet(this::absence);
        return fault.rule().because(fault.message(), fault.cells());
    }

    private Fault absence() {
        int from = typed.from();
        String name = Pieces.name(typed.kind());
        if (from == Cells.NONE) {
            return new Fault(Refusal.NO_PIECE, "you have no such " + name + " to move to " + Cells.name(to), List.of());
        }
        return isEnemy(from)
                ? new Fault(Refusal.NOT_YOUR_PIECE, describe(from) + " is not yours", from)
                : new Fault(Refusal.NO_PIECE, "there is no " + name + " on " + Cells.name(from), from);
    }

    private Fault faultFrom(int from) {
        Optional<Fault> fault = Pieces.kind(board.pieceAt(from)) == Pieces.VEGA ? vegaFault(from) : pieceFault(from);
        return fault.orElseGet(() -> exposure(from));
    }

    private Optional<Fault> pieceFault(int from) {
        return reaches(from) ? blocker(from).or(this::ownPiece) : Optional.of(wrongWay(from));
    }

    private Optional<Fault> vegaFault(int from) {
        int forward = Cells.forward(side);
        if (reaches(from)) {
            return board.pieceAt(to) == Pieces.NONE ? emptyCapture() : ownPiece();
        }
        if (to != from + forward && to != from + 2 * forward) {
            return Optional.of(wrongWay(from));
        }
        if (to != from + forward && Cells.rankFor(side, from) != 1) {
            return fault(Refusal.VEGA_DOUBLE_STEP, "a Vega steps two cells only from its second rank", to);
        }
        return blocker(from)
                .or(() ->
                        isEnemy(to) ? fault(Refusal.VEGA_BLOCKED, "a Vega captures only diagonally", to) : ownPiece());
    }

    private Optional<Fault> emptyCapture() {
        int beside = to - Cells.forward(side);
        if (to == board.enPassant()) {
            return Optional.empty();
        }
        if (Cells.rankFor(side ^ 1, to) != 2 || board.pieceAt(beside) != Pieces.of(side ^ 1, Pieces.VEGA)) {
            return fault(Refusal.VEGA_NEEDS_CAPTURE, "a Vega goes diagonally only to capture", to);
        }
        return board.setup().allowsEnPassant()
                ? fault(Refusal.EN_PASSANT_EXPIRED, "en passant is allowed only straight after a double step", beside)
                : fault(Refusal.EN_PASSANT_OFF, "this game is played without en passant", beside);
    }

    /** Whether the piece would attack the target on an empty board. */
    private boolean reaches(int from) {
        return (Attacks.of(board.pieceAt(from), from, Cells.shade(to), 0, 0) & Cells.bit(to)) != 0;
    }

    private Fault wrongWay(int from) {
        return switch (Pieces.kind(board.pieceAt(from))) {
            case Pieces.VEGA ->
                new Fault(Refusal.VEGA_MOVE, "a Vega steps forward, and captures diagonally forward", to);
            case Pieces.HEXAGON -> new Fault(Refusal.HEXAGON_MOVE, "a Hexagon takes one step, and never sideways", to);
            case Pieces.ORION -> new Fault(Refusal.ORION_MOVE, "an Orion leaps two cells one way and one across", to);
            case Pieces.RHOMBUS -> new Fault(Refusal.RHOMBUS_MOVE, "a Rhombus moves along a diagonal", to);
            case Pieces.QUASAR -> new Fault(Refusal.QUASAR_MOVE, "a Quasar moves along a rank or a file", to);
            case Pieces.PENTAGON ->
                new Fault(Refusal.PENTAGON_MOVE, "a Pentagon moves along a rank, a file or a diagonal", to);
            default -> new Fault(Refusal.OKTA_MOVE, "an Okta takes one step, and there is no castling", to);
        };
    }

    private Optional<Fault> blocker(int from) {
        return Survey.path(from, to).stream()
                .filter(cell -> board.pieceAt(cell) != Pieces.NONE)
                .findFirst()
                .map(cell -> new Fault(Refusal.BLOCKED, describe(cell) + " is in the way", cell));
    }

    private Optional<Fault> ownPiece() {
        return board.pieceAt(to) == Pieces.NONE || isEnemy(to)
                ? Optional.empty()
                : fault(Refusal.OWN_PIECE, describe(to) + " is your own", to);
    }

    /** The piece can go there, so the one rule left is the Okta's safety. */
    private Fault exposure(int from) {
        int piece = board.pieceAt(from);
        int plain = Moves.of(piece, from, to);
        int move = Pieces.kind(piece) == Pieces.VEGA && to == board.enPassant() ? Moves.enPassant(plain) : plain;
        board.make(move);
        List<Integer> attackers = Survey.checkers(board, side);
        board.unmake(move);
        return new Fault(
                Refusal.OKTA_ATTACKED, "your Okta would be attacked from " + Refusal.names(attackers), attackers);
    }

    private static Optional<Fault> fault(Refusal rule, String message, int cell) {
        return Optional.of(new Fault(rule, message, cell));
    }

    private boolean isEnemy(int cell) {
        return board.pieceAt(cell) != Pieces.NONE && Pieces.side(board.pieceAt(cell)) != side;
    }

    private String describe(int cell) {
        return "the " + Pieces.name(board.pieceAt(cell)) + " on " + Cells.name(cell);
    }
}
