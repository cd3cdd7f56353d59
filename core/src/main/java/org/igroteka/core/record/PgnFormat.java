package org.igroteka.core.record;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.igroteka.core.CommonError;
import org.igroteka.core.dialect.RecordText;
import org.igroteka.core.spi.Quote;
import org.jspecify.annotations.Nullable;

/** PGN of any game, with its tags or as bare moves. */
final class PgnFormat {
    private static final Pattern NUMBERED = Pattern.compile("(?:\\{[^}]*}" + RecordText.SPACE + "*)?\\d+"
            + RecordText.SPACE + "*[.…]+" + RecordText.SPACE + "*([^ \\t\\u00A0{(!?]+)");
    private static final Pattern SPACES = Pattern.compile(RecordText.SPACE + "+");

    private final Dialects dialects;
    private final int mostMoves;

    PgnFormat(Dialects dialects, int mostMoves) {
        this.mostMoves = mostMoves;
        this.dialects = dialects;
    }

    boolean startsAt(RecordText text) {
        String line = text.preview();
        if (TagPair.starts(line)) {
            return true;
        }
        Matcher numbered = NUMBERED.matcher(line);
        if (numbered.lookingAt()) {
            return isMove(numbered.group(1));
        }
        // A title may begin with something like a move, but does not go on with another.
        return SPACES.splitAsStream(line).limit(2).allMatch(this::isMove)
                && dialects.otherFormatAt(text).isEmpty();
    }

    private boolean isMove(String word) {
        return dialects.byMove(word).isPresent();
    }

    AnnotatedGame read(RecordText text) {
        int line = text.line();
        Map<String, TagPair> tags = new LinkedHashMap<>();
        RecordException brokenTag = readTags(text, tags);
        List<Token> tokens = MovetextLexer.read(text, dialects);
        if (brokenTag != null) {
            throw brokenTag;
        }
        return PgnGame.play(new PgnHeader(tags, line, dialects), tokens, mostMoves);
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
            return !tags.isEmpty() && lineEnds < 2 && !startsAt(text) && nextLineIsNewTag(text, tags);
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
