package org.igroteka.app.terminal;

import java.util.List;
import org.jline.reader.CompletingParsedLine;

/** A line as JLine completes it. The word runs from the last comma, because a move may hold spaces and backslashes. */
record TypedLine(String line, int cursor) implements CompletingParsedLine {
    @Override
    public String word() {
        return line.substring(line.lastIndexOf(',', cursor - 1) + 1, cursor).stripLeading();
    }

    @Override
    public int wordCursor() {
        return word().length();
    }

    @Override
    public int wordIndex() {
        return 0;
    }

    @Override
    public List<String> words() {
        return List.of(word());
    }

    @Override
    public CharSequence escape(CharSequence candidate, boolean complete) {
        return candidate;
    }

    @Override
    public int rawWordCursor() {
        return wordCursor();
    }

    @Override
    public int rawWordLength() {
        return wordCursor();
    }
}
