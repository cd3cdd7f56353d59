package org.igroteka.play.chat;

import java.util.List;
import java.util.OptionalLong;
import org.igroteka.core.InputException;
import org.igroteka.play.games.Seat;

/** The limits of chat. */
public final class ChatRules {
    public static final int MAX_LINE_LENGTH = 500;

    /** For each side of one game. */
    public static final int MAX_LINES = 500;

    /** A player may write this many lines, in all their games, within {@link #BURST_MILLIS}. */
    public static final int BURST_LINES = 10;

    public static final long BURST_MILLIS = 20_000;

    private ChatRules() {}

    /** A line as it is kept: trimmed, with a space for any tab or line break that was pasted into it. */
    public static String checkLine(String given) {
        String line = given.replaceAll("[\t\r\n]+", " ").strip();
        if (line.isEmpty() || line.codePointCount(0, line.length()) > MAX_LINE_LENGTH) {
            throw new InputException(ChatError.BAD_LINE, "a line has 1 to " + MAX_LINE_LENGTH + " characters");
        }
        if (line.codePoints().anyMatch(Seat::isUnprintable)) {
            throw new InputException(ChatError.BAD_LINE, "a line has no control characters");
        }
        return line;
    }

    public static void requireRoom(int linesSoFar) {
        if (linesSoFar >= MAX_LINES) {
            throw new InputException(ChatError.CHAT_FULL, "a player writes at most " + MAX_LINES + " lines in a game");
        }
    }

    /** How long a player must wait before writing, if at all, given the times of their lines, the latest first. */
    public static OptionalLong millisToWait(List<Long> writtenAt, long now) {
        long wait = writtenAt.size() < BURST_LINES ? 0 : writtenAt.get(BURST_LINES - 1) + BURST_MILLIS - now;
        return wait > 0 ? OptionalLong.of(wait) : OptionalLong.empty();
    }
}
