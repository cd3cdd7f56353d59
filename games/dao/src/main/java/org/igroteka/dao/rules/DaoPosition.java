package org.igroteka.dao.rules;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.igroteka.core.Action;
import org.igroteka.core.Outcome;
import org.igroteka.core.Position;
import org.igroteka.core.Reason;
import org.igroteka.core.Side;
import org.igroteka.dao.board.Actions;
import org.igroteka.dao.board.Board;
import org.igroteka.dao.board.Moves;
import org.igroteka.dao.board.Perft;
import org.igroteka.dao.board.Pieces;
import org.jspecify.annotations.Nullable;

/** A moment of a game of Dao, between turns or within one. */
public final class DaoPosition implements Position {
    private static final Outcome CAPITAL_TAKEN = new Outcome.Win(Side.FIRST, new Reason("capital-taken"));
    private static final Outcome GIANTS_HELD = new Outcome.Win(Side.SECOND, new Reason("giants-held"));
    private static final Outcome GIANTS_STUCK = new Outcome.Win(Side.SECOND, new Reason("giants-stuck"));
    private static final Outcome ROUND_LIMIT = new Outcome.Draw(new Reason("round-limit"));

    private record RepetitionKey(Pieces pieces, Side toAct, long turnSoFar) {}

    private final DaoRuleset rules;
    private final Pieces pieces;
    private final long state;
    private final Side toAct;
    private final @Nullable Outcome outcome;
    /** The position from which the unfinished turn began, if there is one. */
    private final @Nullable DaoPosition turnStart;

    private final long turnSoFar;

    private DaoPosition(DaoRuleset rules, Board board, @Nullable DaoPosition turnStart, long turnSoFar) {
        this.rules = rules;
        this.pieces = board.pieces();
        this.state = board.state();
        this.toAct = board.ridersToAct() ? Side.SECOND : Side.FIRST;
        this.outcome = outcomeOf(board);
        this.turnStart = turnStart;
        this.turnSoFar = turnSoFar;
    }

    /** The position of a board that stands between turns. */
    static DaoPosition of(DaoRuleset rules, Board board) {
        return new DaoPosition(rules, board, null, Actions.NO_TURN);
    }

    /** A new board that stands at a position of this game. */
    public static Board boardOf(Position position) {
        if (position instanceof DaoPosition dao) {
            return new Board(dao.rules.variant(), dao.pieces, dao.state);
        }
        throw Refusal.UNKNOWN_RULESET.because(
                "a position of " + position.ruleset().id() + " is not a position of dao");
    }

    private static @Nullable Outcome outcomeOf(Board board) {
        if (board.capitalTaken()) {
            return CAPITAL_TAKEN;
        }
        if (Moves.ridersHaveWon(board)) {
            return board.allHeld() ? GIANTS_HELD : GIANTS_STUCK;
        }
        return board.round() > Board.LAST_ROUND ? ROUND_LIMIT : null;
    }

    @Override
    public DaoRuleset ruleset() {
        return rules;
    }

    @Override
    public Side toAct() {
        return toAct;
    }

    @Override
    public boolean isTurnStart() {
        return turnStart == null;
    }

    @Override
    public List<Action> legalActions() {
        int[] actions = new int[Moves.MAX];
        return Arrays.stream(actions, 0, Moves.generate(boardOf(this), actions))
                .mapToObj(action -> new Action(Actions.notation(action)))
                .toList();
    }

    @Override
    public Action parseAction(String text) {
        return new Action(Actions.notation(ActionReader.read(boardOf(this), text)));
    }

    @Override
    public DaoPosition play(Action action) {
        Board board = boardOf(this);
        int packed = ActionReader.read(board, action.notation());
        board.make(packed);
        return board.isTurnStart()
                ? of(rules, board)
                : new DaoPosition(
                        rules, board, turnStart == null ? this : turnStart, Actions.append(turnSoFar, packed));
    }

    @Override
    public Optional<Outcome> outcome() {
        return Optional.ofNullable(outcome);
    }

    @Override
    public String text() {
        return turnStart == null
                ? PositionWriter.write(boardOf(this))
                : turnStart.text() + " " + Actions.toTurn(turnSoFar);
    }

    @Override
    public Object repetitionKey() {
        return new RepetitionKey(pieces, toAct, turnSoFar);
    }

    @Override
    public long perft(int depth) {
        return Perft.count(boardOf(this), depth);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof DaoPosition that
                && state == that.state
                && turnSoFar == that.turnSoFar
                && pieces.equals(that.pieces)
                && rules.equals(that.rules);
    }

    @Override
    public int hashCode() {
        return Objects.hash(pieces, state);
    }

    @Override
    public String toString() {
        return text();
    }
}
