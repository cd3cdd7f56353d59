package org.igroteka.core.record;

import java.util.Optional;
import org.igroteka.core.CommonError;
import org.igroteka.core.dialect.RecordFormat;
import org.igroteka.core.dialect.RecordText;
import org.igroteka.core.dialect.Transcript;
import org.igroteka.core.spi.Quote;
import org.jspecify.annotations.Nullable;

/** Finds where each record of a file begins and in which format, passing over the titles and notes between them. */
final class RecordFinder {
    private static final String FORMATS = "PGN, SGF, a GameString or a position string";

    private enum Kind {
        PGN,
        ONE_LINE,
        OTHER
    }

    private record Stray(String text, int line) {}

    private final RecordText text;
    private final Dialects dialects;
    private final PgnFormat pgn;
    private @Nullable Kind last;
    private boolean hasTitles;
    private boolean ended;

    RecordFinder(RecordText text, Dialects dialects, PgnFormat pgn) {
        this.text = text;
        this.dialects = dialects;
        this.pgn = pgn;
    }

    Optional<AnnotatedGame> next() {
        if (text.endRecord()) {
            skipRestOfOversizedRecord();
        }
        Stray stray = null;
        for (text.skipSpace(); !ended && text.peek() != RecordText.END; text.skipSpace()) {
            if (pgn.startsAt(text)) {
                begin(stray, Kind.PGN);
                return Optional.of(pgn.read(text));
            }
            Optional<RecordFormat> format = dialects.otherFormatAt(text);
            if (format.isPresent()) {
                begin(stray, format.get().isOneLine() ? Kind.ONE_LINE : Kind.OTHER);
                Transcript transcript = format.get().read(text);
                return Optional.of(GameBuilder.play(
                        transcript, dialects.of(transcript.start().game())));
            }
            if (stray == null && text.peek() != '#' && text.preview().chars().anyMatch(Character::isLetterOrDigit)) {
                stray = new Stray(text.preview(), text.line());
            }
            skipNote();
        }
        return end(stray);
    }

    private void begin(@Nullable Stray stray, Kind kind) {
        judge(stray, kind == Kind.ONE_LINE);
        last = kind;
        text.beginRecord();
    }

    private void skipNote() {
        if (text.preview().indexOf('\0') >= 0) {
            ended = true;
            throw new RecordException(CommonError.NO_RECORD, "this is not text; expected " + FORMATS, text.line());
        }
        text.skipRestOfLine();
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
        boolean amongTags = true;
        while (text.peek() != RecordText.END) {
            text.skipRestOfLine();
            boolean afterEmptyLine = text.skipSpace() > 1;
            boolean tag = TagPair.startsAt(text);
            boolean ownTag = tag && amongTags && !afterEmptyLine && last == Kind.PGN;
            if ((tag && !ownTag) || dialects.otherFormatAt(text).isPresent()) {
                return;
            }
            amongTags = tag;
        }
    }
}
