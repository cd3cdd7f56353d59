package org.igroteka.core.record;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.igroteka.core.CommonError;
import org.igroteka.core.Outcome;
import org.igroteka.core.Position;
import org.igroteka.core.Reason;
import org.igroteka.core.dialect.RecordDialect;
import org.igroteka.core.record.Token.Kind;
import org.igroteka.core.spi.Quote;
import org.jspecify.annotations.Nullable;

/** Plays the tokens of one PGN record. */
final class PgnGame {
    private final PgnHeader header;
    private final Deque<Token> tokens;
    private final RecordDialect dialect;
    private final GameBuilder builder;
    private final Deque<Token> openVariations = new ArrayDeque<>();
    private final int mostMoves;
    private int moves;
    private @Nullable Token prose;
    private @Nullable Token result;
    private boolean numbered;

    private PgnGame(PgnHeader header, List<Token> tokens, int mostMoves) {
        Position start = header.start(tokens.stream()
                .filter(token -> token.kind() == Kind.WORD)
                .map(Token::text)
                .toList());
        this.header = header;
        this.mostMoves = mostMoves;
        this.tokens = new ArrayDeque<>(tokens);
        this.dialect = header.dialects().of(start.game());
        this.builder = new GameBuilder(start, PgnTags.toKeep(header.values(), start.ruleset(), dialect), dialect);
    }

    static AnnotatedGame play(PgnHeader header, List<Token> tokens, int mostMoves) {
        PgnGame game = new PgnGame(header, tokens, mostMoves);
        while (!game.tokens.isEmpty()) {
            game.take(game.tokens.remove());
        }
        return game.finish();
    }

    private void take(Token token) {
        switch (token.kind()) {
            case WORD -> move(token);
            case GLYPH -> Glyphs.read(token.text()).ifPresent(builder::nag);
            case COMMENT -> builder.comment(token.text());
            case OPEN -> {
                builder.openVariation(token.line());
                openVariations.push(token);
            }
            case CLOSE -> {
                builder.closeVariation(token.line());
                openVariations.pop();
            }
            case RESULT -> result = openVariations.isEmpty() ? token : result;
            case PROSE -> prose = prose == null ? token : prose;
            case FAULT -> throw builder.refusal(CommonError.BAD_RECORD, token.text(), token.line());
            case MOVE_NUMBER -> numbered = true;
        }
    }

    private void move(Token token) {
        if (prose != null) {
            throw builder.refusal(CommonError.BAD_NOTATION, Quote.of(prose.text()) + " is not a move", prose.line());
        }
        if (numbered && builder.isMidTurn()) {
            throw builder.refusal(CommonError.TURN_UNFINISHED, "only the last turn may be unfinished", token.line());
        }
        if (moves++ == mostMoves) {
            throw builder.refusal(
                    CommonError.TOO_MANY_TURNS, "a game may have " + mostMoves + " moves at most", token.line());
        }
        numbered = false;
        String move = token.text();
        Token next = tokens.peek();
        if (next != null
                && next.kind() == Kind.WORD
                && dialect.continuesMove(builder.game().position(), move, next.text())) {
            move += " " + tokens.remove().text();
        }
        // People type a space after the commas of a turn, and a comma between moves.
        String bare = move.endsWith(",") ? move.substring(0, move.length() - 1) : move;
        if (!bare.isEmpty()) {
            builder.play(bare, token.line());
        }
    }

    private AnnotatedGame finish() {
        if (!openVariations.isEmpty()) {
            int line = openVariations.element().line();
            throw builder.refusal(CommonError.BAD_RECORD, "the variation that opens here is never closed", line);
        }
        Optional<String> score = score();
        Optional<Reason> reason = PgnResult.reason(header.values().getOrDefault(PgnTags.TERMINATION, ""));
        Optional<Outcome> recorded =
                PgnResult.outcome(score.orElse(PgnResult.UNFINISHED), reason.orElse(Reason.RECORDED));
        AnnotatedGame game =
                recorded.isEmpty() && score.isPresent() ? builder.finishInProgress() : builder.finish(recorded);
        if (reason.isEmpty() || game.outcome().isEmpty()) {
            return game;
        }
        Map<String, String> tags = new LinkedHashMap<>(game.tags());
        tags.remove(PgnTags.TERMINATION);
        return new AnnotatedGame(tags, game.start(), game.mainLine(), game.outcome());
    }

    /** The score of the tag or of the last line, whichever names an end. */
    private Optional<String> score() {
        Optional<String> tagged = header.score();
        if (result == null) {
            return tagged;
        }
        String last = result.text();
        if (last.equals(PgnResult.UNFINISHED)) {
            return Optional.of(tagged.orElse(last));
        }
        boolean differ = tagged.filter(tag -> !tag.equals(PgnResult.UNFINISHED) && !tag.equals(last))
                .isPresent();
        if (differ && !builder.game().position().legalActions().isEmpty()) {
            throw builder.refusal(
                    CommonError.CONFLICTING_RESULT,
                    "the result here is " + last + ", but the Result tag says " + tagged.orElseThrow(),
                    result.line());
        }
        return Optional.of(last);
    }
}
