package org.igroteka.vasarely.rules;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.igroteka.core.Action;
import org.igroteka.core.CommonError;
import org.igroteka.core.InputException;
import org.igroteka.core.Outcome;
import org.igroteka.core.Position;
import org.igroteka.core.Reason;
import org.igroteka.core.Ruleset;
import org.igroteka.core.Side;
import org.igroteka.vasarely.board.Board;
import org.igroteka.vasarely.board.Cells;
import org.igroteka.vasarely.board.Draws;
import org.igroteka.vasarely.board.MoveGenerator;
import org.igroteka.vasarely.board.Moves;
import org.igroteka.vasarely.board.Perft;
import org.igroteka.vasarely.board.Pieces;
import org.igroteka.vasarely.board.Setup;
import org.jspecify.annotations.Nullable;

/** A frozen board of about 250 bytes. It keeps no move list: each question thaws a small board of its own. */
public final class VasarelyPosition implements Position {
    private static final Reason CHECKMATE = new Reason("checkmate");
    private static final Reason STALEMATE = new Reason("stalemate");
    private static final Reason FIFTY_MOVES = new Reason("fifty-moves");
    private static final Reason INSUFFICIENT_MATERIAL = new Reason("insufficient-material");

    private final VasarelyRuleset ruleset;
    private final Setup setup;
    private final int moveNumber;
    private final boolean canCaptureEnPassant;
    private final @Nullable Outcome outcome;

    VasarelyPosition(VasarelyRuleset ruleset, Board board, int moveNumber) {
        MoveGenerator generator = new MoveGenerator(board).prepare();
        this.ruleset = ruleset;
        this.setup = board.setup();
        this.moveNumber = moveNumber;
        this.canCaptureEnPassant = generator.hasEnPassant();
        this.outcome = judge(board, generator);
    }

    public static VasarelyPosition of(Position position) {
        if (position instanceof VasarelyPosition ours) {
            return ours;
        }
        throw new IllegalArgumentException("a position of " + position.ruleset().id() + " is not one of vasarely");
    }

    private static @Nullable Outcome judge(Board board, MoveGenerator generator) {
        if (generator.count() == 0) {
            return generator.inCheck()
                    ? new Outcome.Win(side(board.side() ^ 1), CHECKMATE)
                    : new Outcome.Draw(STALEMATE);
        }
        if (Draws.byMaterial(board)) {
            return new Outcome.Draw(INSUFFICIENT_MATERIAL);
        }
        return Draws.byFiftyMoves(board) ? new Outcome.Draw(FIFTY_MOVES) : null;
    }

    private static Side side(int side) {
        return side == Pieces.WARM ? Side.FIRST : Side.SECOND;
    }

    public Setup setup() {
        return setup;
    }

    /** A new board in this position, with room to make one move. */
    public Board board() {
        return new Board(1).load(setup);
    }

    /** The legal move that an action means, refused as by {@link #parseAction}. */
    public int move(Action action) {
        return MoveReader.read(board(), action.notation());
    }

    public static Action action(int move) {
        return new Action(Moves.coordinates(move));
    }

    @Override
    public Ruleset ruleset() {
        return ruleset;
    }

    @Override
    public Side toAct() {
        return side(setup.side());
    }

    @Override
    public boolean isTurnStart() {
        return true;
    }

    @Override
    public List<Action> legalActions() {
        return Arrays.stream(MoveGenerator.legalMoves(board()))
                .mapToObj(VasarelyPosition::action)
                .toList();
    }

    @Override
    public Action parseAction(String text) {
        return action(MoveReader.read(board(), text));
    }

    @Override
    public Position play(Action action) {
        Board board = board();
        board.make(MoveReader.read(board, action.notation()));
        return new VasarelyPosition(ruleset, board, setup.side() == Pieces.COOL ? moveNumber + 1 : moveNumber);
    }

    @Override
    public Optional<Outcome> outcome() {
        return Optional.ofNullable(outcome);
    }

    @Override
    public String text() {
        return Fen.write(setup, moveNumber);
    }

    @Override
    public Setup repetitionKey() {
        int enPassant = canCaptureEnPassant ? setup.enPassant() : Cells.NONE;
        return new Setup(setup.pieces(), setup.side(), enPassant, 0, setup.allowsEnPassant());
    }

    @Override
    public long perft(int depth) {
        if (depth < 0 || depth > MAX_PERFT_DEPTH) {
            throw new InputException(
                    CommonError.OUT_OF_RANGE, "depth must be from 0 to " + MAX_PERFT_DEPTH + ", not " + depth);
        }
        return Perft.count(setup, depth);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof VasarelyPosition that
                && ruleset.equals(that.ruleset)
                && setup.equals(that.setup)
                && moveNumber == that.moveNumber;
    }

    @Override
    public int hashCode() {
        return Objects.hash(ruleset, setup, moveNumber);
    }

    @Override
    public String toString() {
        return text();
    }
}
