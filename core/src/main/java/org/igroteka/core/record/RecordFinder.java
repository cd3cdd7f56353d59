package org.igroteka.core.record;

import java.util.List;
import java.util.Optional;
import org.igroteka.core.CommonError;
import org.igroteka.core.dialect.RecordFormat;
import org.igroteka.core.dialect.RecordText;
import org.igroteka.core.dialect.Transcript;
import org.igroteka.core.spi.Quote;
import org.igroteka.core.syntax.Comments;
import org.igroteka.core.syntax.Dialects;
import org.igroteka.core.syntax.LineShapes;
import org.igroteka.core.syntax.TagPair;
import org.jspecify.annotations.Nullable;

/** Finds where each record of a file begins and in which format, passing over the titles and notes between them. */
final class RecordFinder {
    private static final String FORMATS = "PGN, SGF, a GameString or a position string";
    /** A note is passed over in steps shorter than a preview, so that moves far along a line are seen too. */
    private static final int NOTE_STEP = 300;

    private enum Kind {
        PGN,
        ONE_LINE,
        OTHER
    }

    private record Stray(String text, int line) {}

    private final RecordText text;
    private final Dialects dialects;
    private final LineShapes shapes;
    private final PgnFormat pgn;
    private @Nullable Kind last;
    private boolean hasTitles;
    private boolean ended;

    RecordFinder(RecordText text, Dialects dialects, int mostMoves) {
        this.text = text;
        this.dialects = dialects;
        this.shapes = new LineShapes(dialects);
        this.pgn = new PgnFormat(dialects, mostMoves);
    }

    Optional<AnnotatedGame> next(List<RecordWarning> warnings) {
        if (text.endRecord()) {
            skipRestOfOversizedRecord();
        }
        Stray stray = null;
        for (text.skipSpace(); !ended && text.peek() != RecordText.END; text.skipSpace()) {
            String line = text.preview();
            Optional<RecordFormat> format = dialects.otherFormatAt(text);
            int comment = Comments.lengthAt(text);
            if (TagPair.starts(line) || (format.isEmpty() && shapes.startsWithMoves(text.preview(comment)))) {
                return Optional.of(readPgn(stray, warnings));
            } else if (format.isPresent()) {
                return Optional.of(read(format.get(), stray, warnings));
            } else if (comment > 0 || shapes.labelLength(line) > 0) {
                skip(comment > 0 ? comment : shapes.labelLength(line));
            } else if (line.startsWith("%") || line.startsWith("; ")) {
                text.skipRestOfLine();
            } else if (shapes.holdsMoves(line)) {
                // This is no title. Reading it as a game says what is wrong with it.
                return Optional.of(readPgn(stray, warnings));
            } else {
                boolean says = !line.startsWith("#") && line.chars().anyMatch(Character::isLetterOrDigit);
                stray = stray == null && says ? new Stray(line, text.line()) : stray;
                skipNote(line);
            }
        }
        return end(stray);
    }

    private AnnotatedGame readPgn(@Nullable Stray stray, List<RecordWarning> warnings) {
        begin(stray, Kind.PGN);
        return pgn.read(text, warnings);
    }

    private AnnotatedGame read(RecordFormat format, @Nullable Stray stray, List<RecordWarning> warnings) {
        begin(stray, format.isOneLine() ? Kind.ONE_LINE : Kind.OTHER);
        int line = text.line();
        Transcript transcript = format.read(text);
        return TranscriptGame.play(transcript, dialects.of(transcript.start().game()), warnings, line);
    }

    private void begin(@Nullable Stray stray, Kind kind) {
        judge(stray, kind == Kind.ONE_LINE);
        last = kind;
        text.beginRecord();
    }

    private void skip(int characters) {
        for (int i = 0; i < characters; i++) {
            text.read();
        }
    }

    private void skipNote(String line) {
        if (line.indexOf('\0') >= 0) {
            throw new RecordException(
                    CommonError.BAD_ENCODING,
                    "this is not text, unless it is in an encoding that must be named, such as UTF-16LE",
                    text.line());
        }
        int lastSpace = line.lastIndexOf(' ', NOTE_STEP);
        skip(line.length() > NOTE_STEP && lastSpace > 0 ? lastSpace : line.length());
    }

    /** In a plain list of one-line records, a line that is not one is a damaged record and must not vanish. */
    private void judge(@Nullable Stray stray, boolean listGoesOn) {
        if (stray != null && last == null) {
            hasTitles = true;
        } else if (stray != null && last == Kind.ONE_LINE && listGoesOn && !hasTitles) {
            throw notARecord(stray);
        }
    }

    private Optional<AnnotatedGame> end(@Nullable Stray stray) {
        boolean alreadyTold = ended;
        ended = true;
        if (last == null && !alreadyTold) {
            throw stray == null
                    ? new RecordException(CommonError.NO_RECORD, "there is no game here", 1)
                    : notARecord(stray);
        }
        judge(stray, true);
        return Optional.empty();
    }

    private static RecordException notARecord(Stray stray) {
        return new RecordException(CommonError.NO_RECORD, Quote.of(stray.text()) + " is not " + FORMATS, stray.line());
    }

    private void skipRestOfOversizedRecord() {
        boolean amongTags = last == Kind.PGN && pgn.stoppedAmongTags();
        while (text.peek() != RecordText.END) {
            text.skipRestOfLine();
            boolean afterEmptyLine = text.skipSpace() > 1;
            boolean tag = TagPair.startsAt(text);
            boolean nextGame = tag
                    ? !amongTags || afterEmptyLine
                    : !amongTags && afterEmptyLine && shapes.startsAtMoveOne(text.preview());
            if (nextGame || dialects.otherFormatAt(text).isPresent()) {
                return;
            }
            amongTags = tag;
        }
    }
}
