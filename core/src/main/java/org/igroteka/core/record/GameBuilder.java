package org.igroteka.core.record;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.igroteka.core.CommonError;
import org.igroteka.core.ErrorCode;
import org.igroteka.core.GameRecord;
import org.igroteka.core.InputException;
import org.igroteka.core.Outcome;
import org.igroteka.core.Position;
import org.igroteka.core.Reason;
import org.igroteka.core.dialect.RecordDialect;
import org.igroteka.core.dialect.Replay;
import org.igroteka.core.spi.Quote;

/** Builds a game from what a reader of any format finds, and checks each move as it comes. */
final class GameBuilder {
    private final Position start;
    private final Map<String, String> tags;
    private final RecordDialect dialect;
    private final List<RecordWarning> warnings;
    private final Deque<OpenLine> parents = new ArrayDeque<>();
    private OpenLine current;

    GameBuilder(Position start, Map<String, String> tags, RecordDialect dialect, List<RecordWarning> warnings) {
        this.start = start;
        this.tags = new LinkedHashMap<>(tags);
        this.warnings = warnings;
        this.dialect = dialect;
        this.current = new OpenLine(dialect.replay(GameRecord.from(start)));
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
        if (dialect.isPass(move) && isBlocked()) {
            return;
        }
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
            current.turns.add(new OpenLine.OpenTurn(before));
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

    /** Ends the open variation with a comment for its rest. One with no turn becomes a comment as a whole. */
    void closeVariationWithText(String rest) {
        comment(rest);
        if (current.turns.isEmpty()) {
            String whole = current.close().comment();
            current = parents.pop();
            comment("(" + whole + ")");
        } else {
            returnToParent();
        }
    }

    void keepResultAsText(String text, int line) {
        tags.merge(PgnTags.RESULT_TEXT, text, (kept, more) -> kept.equals(more) ? kept : kept + "; " + more);
        warn(
                RecordWarning.Kind.RESULT_KEPT_AS_TEXT,
                Quote.of(text) + " is not a known result, so it is kept as text in the tag " + PgnTags.RESULT_TEXT,
                line);
    }

    void warn(RecordWarning.Kind kind, String message, int line) {
        warnings.add(new RecordWarning(kind, line, "line " + line + ": " + message));
    }

    /** Whether the game has ended so that no move is left. */
    boolean isBlocked() {
        return game().position().outcome().isPresent()
                && game().position().legalActions().isEmpty();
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
    AnnotatedGame finish(Optional<Outcome> recorded, int line) {
        Optional<Outcome> byRules = game().outcome();
        boolean addsNothing = byRules.isPresent() && recorded.equals(Optional.of(new Outcome.Draw(Reason.RECORDED)));
        boolean rulesDecide = recorded.isEmpty() || addsNothing || isBlocked();
        String score = PgnResult.score(byRules);
        if (rulesDecide && recorded.isPresent() && !PgnResult.score(recorded).equals(score)) {
            warn(
                    RecordWarning.Kind.RESULT_OVERRULED,
                    "the moves end in " + score + ", not in " + PgnResult.score(recorded) + " as recorded",
                    line);
        }
        return close(rulesDecide ? byRules : recorded);
    }

    /** The whole game, of a record that calls it unfinished. That stands if the players had already ignored a draw. */
    AnnotatedGame finishInProgress() {
        boolean playedOn = game().previous().flatMap(GameRecord::outcome).isPresent() && !isBlocked();
        return close(playedOn ? Optional.empty() : game().outcome());
    }

    /** The error for a fault at this point of the game. The builder cannot be used afterwards. */
    RecordException refusal(ErrorCode code, String cause, int line) {
        return refusal(new InputException(code, cause), "", line);
    }

    RecordException refusal(InputException cause, int line) {
        return refusal(cause, "", line);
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
        Termination.removeFrom(tags, outcome);
        return new AnnotatedGame(tags, start, current.close(), outcome);
    }
}
