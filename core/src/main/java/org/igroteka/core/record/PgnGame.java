package org.igroteka.core.record;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.igroteka.core.CommonError;
import org.igroteka.core.Outcome;
import org.igroteka.core.Position;
import org.igroteka.core.Reason;
import org.igroteka.core.dialect.RecordDialect;
import org.igroteka.core.spi.Quote;
import org.igroteka.core.syntax.Glyphs;
import org.igroteka.core.syntax.ResultWords;
import org.igroteka.core.syntax.TagPair;
import org.igroteka.core.syntax.Token;
import org.igroteka.core.syntax.Token.Kind;
import org.jspecify.annotations.Nullable;

/** Plays the tokens of one PGN record. */
final class PgnGame {
    private static final Set<String> NULL_MOVES = Set.of("--", "Z0", "@@@@", "null");

    private final PgnHeader header;
    private final Deque<Token> tokens;
    private final RecordDialect dialect;
    private final GameBuilder builder;
    private final MoveNumbers numbers;
    private final Deque<Token> openVariations = new ArrayDeque<>();
    private final List<Token> prose = new ArrayList<>();
    private final int mostMoves;
    private int moves;
    private @Nullable Token result;
    /** The number before the move that is due. */
    private @Nullable Token number;

    private PgnGame(PgnHeader header, List<Token> tokens, int mostMoves, List<RecordWarning> warnings) {
        Position start = header.start(tokens.stream()
                .filter(token -> token.kind() == Kind.WORD)
                .map(Token::text)
                .toList());
        this.header = header;
        this.mostMoves = mostMoves;
        this.tokens = new ArrayDeque<>(tokens);
        this.dialect = header.dialects().of(start.game());
        this.numbers = new MoveNumbers(dialect, header.isSetUp());
        this.builder =
                new GameBuilder(start, PgnTags.toKeep(header.values(), start.ruleset(), dialect), dialect, warnings);
    }

    static AnnotatedGame play(PgnHeader header, List<Token> tokens, int mostMoves, List<RecordWarning> warnings) {
        PgnGame game = new PgnGame(header, tokens, mostMoves, warnings);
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
            case PROSE -> prose.add(token);
            case FAULT -> throw builder.refusal(CommonError.BAD_RECORD, token.text(), token.line());
            case MOVE_NUMBER -> number = token;
        }
    }

    private void move(Token token) {
        if (!prose.isEmpty()) {
            Token first = prose.get(0);
            throw builder.refusal(CommonError.BAD_NOTATION, Quote.of(first.text()) + " is not a move", first.line());
        }
        if (number != null && openVariations.isEmpty()) {
            numbers.fault(number.text(), builder.game()).ifPresent(fault -> {
                throw builder.refusal(CommonError.BAD_RECORD, fault, token.line());
            });
        }
        if (NULL_MOVES.contains(token.text())) {
            keepAsText(token);
            return;
        }
        if (number != null && builder.isMidTurn()) {
            throw builder.refusal(CommonError.TURN_UNFINISHED, "only the last turn may be unfinished", token.line());
        }
        if (moves++ == mostMoves) {
            throw builder.refusal(CommonError.TOO_MANY_TURNS, tooManyMoves(mostMoves), token.line());
        }
        number = null;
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

    static String tooManyMoves(int mostMoves) {
        return "a game may have " + mostMoves + " moves at most, with those of its variations";
    }

    /** No game here lets a side skip its turn, so the rest of a variation that does so becomes a comment. */
    private void keepAsText(Token nullMove) {
        if (openVariations.isEmpty()) {
            throw builder.refusal(
                    CommonError.BAD_NOTATION, "a null move may stand only in a variation", nullMove.line());
        }
        StringBuilder rest = new StringBuilder(number == null ? "" : number.text() + " ").append(nullMove.text());
        number = null;
        Kind before = Kind.WORD;
        for (int depth = 0; !tokens.isEmpty() && tokens.element().kind() != Kind.FAULT; ) {
            Token token = tokens.remove();
            depth += token.kind() == Kind.OPEN ? 1 : token.kind() == Kind.CLOSE ? -1 : 0;
            if (depth < 0) {
                builder.closeVariationWithText(rest.toString());
                openVariations.pop();
                builder.warn(
                        RecordWarning.Kind.VARIATION_KEPT_AS_TEXT,
                        "a null move cannot be played, so the rest of its variation is kept as a comment",
                        nullMove.line());
                return;
            }
            rest.append(before == Kind.OPEN || token.kind() == Kind.CLOSE ? "" : " ")
                    .append(token.text());
            before = token.kind();
        }
    }

    private AnnotatedGame finish() {
        if (!openVariations.isEmpty()) {
            int line = openVariations.element().line();
            throw builder.refusal(CommonError.BAD_RECORD, "the variation that opens here is never closed", line);
        }
        Optional<String> score = score();
        header.unknownResult().ifPresent(tag -> builder.keepResultAsText(tag.value(), tag.line()));
        keepProse(score.isPresent());
        Reason reason = Termination.reason(header.values()).orElse(Reason.RECORDED);
        Optional<Outcome> recorded = PgnResult.outcome(score.orElse(ResultWords.UNFINISHED), reason);
        return recorded.isEmpty() && score.isPresent()
                ? builder.finishInProgress()
                : builder.finish(recorded, result == null ? header.line() : result.line());
    }

    /** Words after the last move stand for the result if nothing else does, and are otherwise a remark. */
    private void keepProse(boolean hasResult) {
        String text = prose.stream().map(Token::text).collect(Collectors.joining(" "));
        if (hasResult) {
            builder.comment(text);
        } else if (!prose.isEmpty()
                && !header.unknownResult().map(TagPair::value).equals(Optional.of(text))) {
            builder.keepResultAsText(text, prose.get(0).line());
        }
    }

    /** The score of the tag or of the last line, whichever names an end. */
    private Optional<String> score() {
        Optional<String> tagged = header.score();
        if (result == null) {
            return tagged;
        }
        String last = result.text();
        if (last.equals(ResultWords.UNFINISHED)) {
            return Optional.of(tagged.orElse(last));
        }
        boolean differ = tagged.filter(tag -> !tag.equals(ResultWords.UNFINISHED) && !tag.equals(last))
                .isPresent();
        if (differ && !builder.isBlocked()) {
            throw builder.refusal(
                    CommonError.CONFLICTING_RESULT,
                    "the result here is " + last + ", but the Result tag says " + tagged.orElseThrow(),
                    result.line());
        }
        return Optional.of(last);
    }
}
