package org.igroteka.protocols.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.StringTokenizer;
import java.util.function.Predicate;
import org.igroteka.core.InputException;
import org.igroteka.core.spi.Quote;
import org.igroteka.protocols.LineReader;

/** One line of input: a verb, and words that are taken from left to right. */
final class Command {
    /** The verb that stands for Ctrl-C. No line can have it, since it is not in lower case. */
    static final String INTERRUPT = "SIGINT";

    private final boolean tooLong;
    private final String verb;
    private final StringTokenizer words;
    private String upcoming;

    Command(LineReader.Line line) {
        tooLong = line.tooLong();
        words = new StringTokenizer(line.text());
        verb = take().toLowerCase(Locale.ROOT);
        upcoming = take();
    }

    private Command(String verb) {
        this.tooLong = false;
        this.verb = verb;
        this.words = new StringTokenizer("");
        this.upcoming = "";
    }

    static Command interrupt() {
        return new Command(INTERRUPT);
    }

    static InputException refusal(String message) {
        return new InputException("bad-command", message);
    }

    /** The first word in lower case; empty for a blank line, and for one that is too long. */
    String verb() {
        return verb;
    }

    boolean isBlank() {
        return verb.isEmpty() && !tooLong;
    }

    InputException unknown() {
        return refusal(tooLong ? "refused " + LineReader.TOO_LONG : "unknown command " + Quote.of(verb));
    }

    boolean hasNext() {
        return !upcoming.isEmpty();
    }

    /** Takes the next word, refusing the line if this expected thing is missing. */
    String next(String expected) {
        if (!hasNext()) {
            throw refusal(verb + " needs " + expected);
        }
        String word = upcoming;
        upcoming = take();
        return word;
    }

    /** Takes the next word only if it is this one. */
    boolean accept(String word) {
        boolean found = upcoming.equalsIgnoreCase(word);
        if (found) {
            upcoming = take();
        }
        return found;
    }

    /** Takes the words before the first that is a keyword, or all that are left. */
    List<String> until(Predicate<String> isKeyword) {
        List<String> taken = new ArrayList<>();
        for (; hasNext() && !isKeyword.test(upcoming); upcoming = take()) {
            taken.add(upcoming);
        }
        return taken;
    }

    String rest() {
        return String.join(" ", until(word -> false));
    }

    long number(String name, long min, long max) {
        return parseNumber(name, next("a number for " + name), min, max);
    }

    void requireEnd() {
        if (hasNext()) {
            throw refusal("unexpected " + Quote.of(upcoming) + " in " + verb);
        }
    }

    static long parseNumber(String name, String text, long min, long max) {
        long value;
        try {
            value = Long.parseLong(text);
        } catch (NumberFormatException e) {
            throw refusal(name + " must be a whole number, not " + Quote.of(text));
        }
        if (value < min || value > max) {
            String range = max >= Integer.MAX_VALUE && value < min ? "at least " + min : "from " + min + " to " + max;
            throw refusal(name + " must be " + range + ", not " + value);
        }
        return value;
    }

    private String take() {
        return words.hasMoreTokens() ? words.nextToken() : "";
    }
}
