package org.igroteka.core.record;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.igroteka.core.CommonError;
import org.igroteka.core.dialect.RecordText;
import org.igroteka.core.spi.Quote;
import org.igroteka.core.syntax.Dialects;
import org.igroteka.core.syntax.LineShapes;
import org.igroteka.core.syntax.MovetextLexer;
import org.igroteka.core.syntax.TagPair;
import org.igroteka.core.syntax.Token;
import org.jspecify.annotations.Nullable;

/** PGN of any game, with its tags or as bare moves. */
final class PgnFormat {
    private final Dialects dialects;
    private final int mostMoves;
    private boolean amongTags;

    PgnFormat(Dialects dialects, int mostMoves) {
        this.mostMoves = mostMoves;
        this.dialects = dialects;
    }

    /** Whether the last record broke off before its movetext. */
    boolean stoppedAmongTags() {
        return amongTags;
    }

    AnnotatedGame read(RecordText text, List<RecordWarning> warnings) {
        int line = text.line();
        Map<String, TagPair> tags = new LinkedHashMap<>();
        amongTags = true;
        RecordException brokenTag = readTags(text, tags);
        amongTags = false;
        List<Token> tokens = MovetextLexer.read(text, dialects, mostMoves)
                .orElseThrow(
                        () -> new RecordException(CommonError.TOO_MANY_TURNS, PgnGame.tooManyMoves(mostMoves), line));
        if (brokenTag != null) {
            throw brokenTag;
        }
        return PgnGame.play(new PgnHeader(tags, line, dialects), tokens, mostMoves, warnings);
    }

    /** Returns the error for the first malformed tag, to be thrown when the whole record has been consumed. */
    private @Nullable RecordException readTags(RecordText text, Map<String, TagPair> tags) {
        RecordException broken = null;
        for (int lineEnds = 0; isAmongTags(text, tags, lineEnds); lineEnds = text.skipSpace()) {
            Optional<TagPair> tag = TagPair.read(text);
            if (tag.isPresent()) {
                tags.put(dialects.tagName(tag.get().name()), tag.get());
                continue;
            }
            boolean remark = text.peek() == '%' || text.peek() == ';';
            String line = text.restOfLine();
            if (broken == null && !remark) {
                broken = new RecordException(
                        CommonError.BAD_TAG, Quote.of(line) + " is not a tag like [White \"Anna\"]", text.line());
            }
        }
        return broken;
    }

    private boolean isAmongTags(RecordText text, Map<String, TagPair> tags, int lineEnds) {
        if (text.peek() != '[') {
            // A damaged line in the midst of the tags must not split the record in two.
            return !tags.isEmpty()
                    && lineEnds < 2
                    && !new LineShapes(dialects).startsWithMoves(text.preview())
                    && nextLineIsNewTag(text, tags);
        }
        // A game may have neither moves nor a result. The next then shows by repeating a tag after an empty line.
        return lineEnds < 2
                || TagPair.nameIn(text.preview())
                        .filter(name -> tags.containsKey(dialects.tagName(name)))
                        .isEmpty();
    }

    private boolean nextLineIsNewTag(RecordText text, Map<String, TagPair> tags) {
        return TagPair.nameIn(text.preview(text.preview().length() + 1))
                .filter(name -> !tags.containsKey(dialects.tagName(name)))
                .isPresent();
    }
}
