package org.igroteka.core.record;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.igroteka.core.Action;
import org.igroteka.core.CommonError;
import org.igroteka.core.ErrorCode;
import org.igroteka.core.GameRecord;
import org.igroteka.core.InputException;
import org.igroteka.core.Outcome;
import org.igroteka.core.Position;
import org.igroteka.core.Reason;
import org.igroteka.core.Turn;
import org.igroteka.core.dialect.RecordDialect;
import org.igroteka.core.dialect.Replay;
import org.igroteka.core.dialect.Transcript;
import org.igroteka.core.spi.Quote;

/** Builds a game from what a reader of any format finds, and checks each move as it comes. */
final class GameBuilder {
    private static final class OpenTurn {
        final Replay before;
        final List<Action> actions = new ArrayList<>();
        final List<Integer> nags = new ArrayList<>();
        final List<String> comments = new ArrayList<>();
        final List<Line> variations = new ArrayList<>();

        OpenTurn(Replay before) {
            this.before = before;
        }

        AnnotatedTurn close() {
            return new AnnotatedTurn(new Turn(actions), nags, String.join(" ", comments), variations);
        }
    }

    private static final class OpenLine {
        final List<String> comments = new ArrayList<>();
        final List<OpenTurn> turns = new ArrayList<>();
        Replay replay;

        OpenLine(Replay start) {
            replay = start;
        }

        OpenTurn last() {
            return turns.get(turns.size() - 1);
        }

        Line close() {
            return new Line(
                    String.join(" ", comments),
                    turns.stream().map(OpenTurn::close).toList());
        }
    }

    private final Position start;
    private final Map<String, String> tags;
    private final RecordDialect dialect;
    private final Deque<OpenLine> parents = new ArrayDeque<>();
    private OpenLine current;

    GameBuilder(Position start, Map<String, String> tags, RecordDialect dialect) {
        this.start = start;
        this.tags = tags;
        this.dialect = dialect;
        this.current = new OpenLine(dialect.replay(GameRecord.from(start)));
    }

    /** Plays what a format other than PGN has found. */
    static AnnotatedGame play(Transcript transcript, RecordDialect dialect) {
        GameBuilder builder = new GameBuilder(transcript.start(), transcript.tags(), dialect);
        transcript.entries().forEach(builder::follow);
        return transcript.calledUnfinished() ? builder.finishInProgress() : builder.finish(transcript.result());
    }

    private void follow(Transcript.Entry entry) {
        Position position = game().position();
        if (entry instanceof Transcript.Played played) {
            play(played.notation(), played.line());
        } else if (entry instanceof Transcript.Skipped skipped && position.toAct() == skipped.side()) {
            dialect.omittedTurn(position).ifPresent(turn -> play(turn, skipped.line()));
        } else if (entry instanceof Transcript.Comment comment) {
            comment(comment.text());
        } else if (entry instanceof Transcript.Fault fault) {
            throw refusal(fault.cause(), "", fault.line());
        }
    }

    /** The line being read, played so far. */
    GameRecord game() {
        return current.replay.game();
    }

    /** Whether the line being read has begun a turn and not finished it. */
    boolean isMidTurn() {
        return !current.turns.isEmpty() && !game().position().isTurnStart();
    }

    /**
     * Plays a turn, or more of an unfinished one.
     *
     * @throws RecordException if it is illegal
     */
    void play(String move, int line) {
        try {
            appendAfterAnyOmittedTurn(move);
        } catch (InputException e) {
            throw refusal(new InputException(e.code(), about(move, e), e.cells().toArray(String[]::new)), move, line);
        }
    }

    private void appendAfterAnyOmittedTurn(String move) {
        try {
            append(move);
        } catch (InputException e) {
            append(dialect.omittedTurn(game().position()).orElseThrow(() -> e));
            append(move);
        }
    }

    private static String about(String move, InputException e) {
        String quoted = Quote.of(move);
        String cause = String.valueOf(e.getMessage());
        return cause.contains(quoted) ? cause : quoted + ": " + cause;
    }

    private void append(String move) {
        Replay before = current.replay;
        Replay after = before.play(move);
        if (!isMidTurn()) {
            current.turns.add(new OpenTurn(before));
        }
        current.last().actions.addAll(after.game().actionsFrom(before.game().size()));
        current.replay = after;
    }

    /** Adds to the comment of the last turn, or of the line if it has no turn yet. */
    void comment(String text) {
        if (!text.isEmpty()) {
            (current.turns.isEmpty() ? current.comments : current.last().comments).add(text);
        }
    }

    /** Marks the last turn. A mark before any turn says nothing. */
    void nag(int nag) {
        if (!current.turns.isEmpty()) {
            current.last().nags.add(nag);
        }
    }

    /** Starts a line to be played instead of the last turn. */
    void openVariation(int line) {
        if (current.turns.isEmpty()) {
            throw refusal(CommonError.BAD_RECORD, "a variation must follow the move that it replaces", line);
        }
        if (parents.size() == RecordReader.MAX_VARIATION_DEPTH) {
            throw refusal(
                    CommonError.VARIATIONS_TOO_DEEP,
                    "variations may be " + RecordReader.MAX_VARIATION_DEPTH + " deep at most",
                    line);
        }
        parents.push(current);
        current = new OpenLine(current.last().before);
    }

    void closeVariation(int line) {
        if (parents.isEmpty()) {
            throw refusal(CommonError.BAD_RECORD, "this ')' closes no variation", line);
        }
        returnToParent();
    }

    private void returnToParent() {
        Line variation = current.close();
        current = parents.pop();
        current.last().variations.add(variation);
    }

    /**
     * The whole game. An end that leaves no move outranks the record's word. A draw that stops no piece does not,
     * because players elsewhere go on past it.
     */
    AnnotatedGame finish(Optional<Outcome> recorded) {
        Optional<Outcome> byRules = game().outcome();
        boolean addsNothing = byRules.isPresent() && recorded.equals(Optional.of(new Outcome.Draw(Reason.RECORDED)));
        boolean rulesDecide = recorded.isEmpty()
                || addsNothing
                || game().position().legalActions().isEmpty();
        return close(rulesDecide ? byRules : recorded);
    }

    /** The whole game, of a record that calls it unfinished. That stands if the players had already ignored a draw. */
    AnnotatedGame finishInProgress() {
        boolean playedOn = game().previous().flatMap(GameRecord::outcome).isPresent()
                && !game().position().legalActions().isEmpty();
        return playedOn ? close(Optional.empty()) : finish(Optional.empty());
    }

    /** The error for a fault at this point of the game. The builder cannot be used afterwards. */
    RecordException refusal(ErrorCode code, String cause, int line) {
        return refusal(new InputException(code, cause), "", line);
    }

    private RecordException refusal(InputException cause, String move, int line) {
        int number = dialect.moveNumber(game());
        while (!parents.isEmpty()) {
            if (current.turns.isEmpty()) {
                current = parents.pop();
            } else {
                returnToParent();
            }
        }
        return new RecordException(cause, line, number, move, close(game().outcome()));
    }

    private AnnotatedGame close(Optional<Outcome> outcome) {
        return new AnnotatedGame(tags, start, current.close(), outcome);
    }
}
