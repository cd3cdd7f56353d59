package org.igroteka.core.record;

import java.util.Optional;
import org.igroteka.core.spi.Quote;
import org.igroteka.core.spi.RecordFormat;
import org.igroteka.core.spi.RecordText;
import org.jspecify.annotations.Nullable;

/** Finds where each record of a file begins and in which format, passing over the titles and notes between them. */
final class RecordFinder {
    private static final String FORMATS = "PGN, SGF, a GameString or a position string";

    private record Stray(String text, int line) {}

    private final RecordText text;
    private final Dialects dialects;
    private final PgnFormat pgn;
    private @Nullable RecordFormat lastFormat;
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
            Optional<RecordFormat> format = pgn.startsAt(text) ? Optional.of(pgn) : dialects.otherFormatAt(text);
            if (format.isPresent()) {
                judge(stray, format.get().isOneLine());
                lastFormat = format.get();
                text.beginRecord();
                return Optional.of(format.get().read(text));
            }
            if (stray == null && text.peek() != '#' && text.preview().chars().anyMatch(Character::isLetterOrDigit)) {
                stray = new Stray(text.preview(), text.line());
            }
            skipNote();
        }
        return end(stray);
    }

    private void skipNote() {
        if (text.preview().indexOf('\0') >= 0) {
            ended = true;
            throw new RecordException("no-record", "this is not text; expected " + FORMATS, text.line());
        }
        text.skipRestOfLine();
    }

    /** In a plain list of one-line records, a line that is not one is a damaged record and must not vanish. */
    private void judge(@Nullable Stray stray, boolean listGoesOn) {
        if (stray != null && lastFormat == null) {
            hasTitles = true;
        } else if (stray != null && lastFormat != null && lastFormat.isOneLine() && listGoesOn && !hasTitles) {
            throw notARecord(stray);
        }
    }

    private Optional<AnnotatedGame> end(@Nullable Stray stray) {
        boolean alreadyTold = ended;
        ended = true;
        if (lastFormat == null && !alreadyTold) {
            throw stray == null ? new RecordException("no-record", "there is no game here", 1) : notARecord(stray);
        }
        judge(stray, true);
        return Optional.empty();
    }

    private static RecordException notARecord(Stray stray) {
        return new RecordException("no-record", Quote.of(stray.text()) + " is not " + FORMATS, stray.line());
    }

    private void skipRestOfOversizedRecord() {
        boolean amongTags = true;
        while (text.peek() != RecordText.END) {
            text.skipRestOfLine();
            boolean afterEmptyLine = text.skipSpace() > 1;
            boolean tag = TagPair.startsAt(text);
            boolean ownTag = tag && amongTags && !afterEmptyLine && pgn.equals(lastFormat);
            if ((tag && !ownTag) || dialects.otherFormatAt(text).isPresent()) {
                return;
            }
            amongTags = tag;
        }
    }
}
