package org.igroteka.core;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.igroteka.core.dialect.RecordDialect;
import org.igroteka.core.engine.Engine;
import org.igroteka.core.engine.EngineOptions;
import org.igroteka.core.spi.Bench;
import org.igroteka.core.spi.Coach;
import org.igroteka.core.spi.HostedGame;
import org.igroteka.core.spi.Mark;
import org.igroteka.core.spi.Move;
import org.igroteka.core.spi.Presenter;
import org.igroteka.core.spi.Provers;
import org.igroteka.core.spi.PuzzleTheme;
import org.igroteka.core.spi.Quote;
import org.igroteka.core.spi.RulesetId;
import org.igroteka.core.spi.ScoreScale;
import org.igroteka.core.spi.TimeoutRule;

/**
 * A game for core's own tests. A turn is two actions, each of which moves a shared counter up by {@code u1} or
 * {@code u2}, or down by {@code d1}. Whoever brings it to 7 or more wins.
 */
public final class Race implements HostedGame, Ruleset, Presenter, RecordDialect {
    public static final Race GAME = new Race();
    public static final Reason FINISH = new Reason("finish");

    private static final int GOAL = 7;
    private static final List<Action> ACTIONS = List.of(new Action("u1"), new Action("u2"), new Action("d1"));

    private record Counter(int count, Side toAct, boolean isTurnStart) implements Position {
        @Override
        public Ruleset ruleset() {
            return GAME;
        }

        @Override
        public List<Action> legalActions() {
            return count >= GOAL ? List.of() : ACTIONS;
        }

        @Override
        public Action parseAction(String text) {
            Action action = new Action(text.toLowerCase(Locale.ROOT));
            if (!legalActions().contains(action)) {
                throw new InputException(CommonError.BAD_NOTATION, Quote.of(text) + " is not a step");
            }
            return action;
        }

        @Override
        public Position play(Action action) {
            int next = count
                    + Integer.parseInt(parseAction(action.notation())
                            .notation()
                            .replace("u", "")
                            .replace('d', '-'));
            boolean endsTurn = !isTurnStart || next >= GOAL;
            return new Counter(next, endsTurn ? toAct.opponent() : toAct, endsTurn);
        }

        @Override
        public Optional<Outcome> outcome() {
            return count >= GOAL ? Optional.of(new Outcome.Win(toAct.opponent(), FINISH)) : Optional.empty();
        }

        @Override
        public String text() {
            return "count=" + count;
        }

        @Override
        public Object repetitionKey() {
            return this;
        }

        @Override
        public long perft(int depth) {
            throw new UnsupportedOperationException();
        }
    }

    private Race() {}

    /** The game after these turns. */
    public static GameRecord after(String... turns) {
        GameRecord game = GameRecord.from(GAME.start());
        for (String turn : turns) {
            game = game.play(turn);
        }
        return game;
    }

    @Override
    public String id() {
        return "race";
    }

    @Override
    public String name() {
        return "Race";
    }

    @Override
    public Game game() {
        return this;
    }

    @Override
    public Ruleset ruleset(String id) {
        if (!RulesetId.options(id(), id).isEmpty()) {
            throw RulesetId.unknownOption(id(), id, "none");
        }
        return this;
    }

    @Override
    public Position start() {
        return new Counter(0, Side.FIRST, true);
    }

    @Override
    public Position parse(String text) {
        return new Counter(Integer.parseInt(text.replace("count=", "")), Side.FIRST, true);
    }

    @Override
    public String sideName(Side side) {
        return side == Side.FIRST ? "Hare" : "Tortoise";
    }

    @Override
    public Record board(Position position) {
        return (Counter) position;
    }

    @Override
    public List<Move> moves(Position position) {
        return position.legalActions().stream()
                .map(action -> move(position, action))
                .toList();
    }

    @Override
    public Move move(Position position, Action action) {
        return new Move(
                action.notation(), position.text(), position.play(action).text(), "");
    }

    /** A winning action is written in capitals, so that a label depends on its position. */
    @Override
    public String label(Position position, Action action) {
        return position.play(action).outcome().isPresent()
                ? action.notation().toUpperCase(Locale.ROOT)
                : action.notation();
    }

    @Override
    public boolean looksLikeMove(String word) {
        return word.matches("(?i)[ud]\\d.*");
    }

    @Override
    public boolean looksLikePosition(String line) {
        return line.startsWith("count=");
    }

    @Override
    public int moveNumber(GameRecord game) {
        return game.size() / 4 + 1;
    }

    @Override
    public Presenter presenter() {
        return this;
    }

    @Override
    public RecordDialect dialect() {
        return this;
    }

    @Override
    public TimeoutRule timeoutRule() {
        return (position, side) -> side == Side.FIRST;
    }

    @Override
    public Engine newEngine(EngineOptions options) {
        throw new UnsupportedOperationException();
    }

    @Override
    public List<PuzzleTheme> puzzleThemes() {
        return List.of();
    }

    @Override
    public Provers provers() {
        throw new UnsupportedOperationException();
    }

    @Override
    public Coach coach() {
        throw new UnsupportedOperationException();
    }

    @Override
    public ScoreScale scoreScale() {
        throw new UnsupportedOperationException();
    }

    @Override
    public Bench bench() {
        throw new UnsupportedOperationException();
    }

    @Override
    public List<Ruleset> sampleRulesets() {
        throw new UnsupportedOperationException();
    }

    @Override
    public List<ErrorCode> errorCodes() {
        throw new UnsupportedOperationException();
    }

    @Override
    public List<Mark> aids(Position position) {
        throw new UnsupportedOperationException();
    }

    @Override
    public String diagram(Position position, boolean coloured) {
        throw new UnsupportedOperationException();
    }

    @Override
    public String notationHelp() {
        throw new UnsupportedOperationException();
    }
}
