package org.igroteka.protocols.client;

import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.igroteka.core.InputException;
import org.igroteka.core.spi.Quote;

/** Splits a command line into words as a shell would, with no expansion. */
public final class CommandLines {
    private static final char UNQUOTED = 0;

    private CommandLines() {}

    /**
     * Quotes of either kind group words. A backslash escapes only a quote or a space, so a Windows path needs no care,
     * and nor does a path with spaces that is the whole line.
     */
    public static List<String> split(String line) {
        if (isExecutable(new File(line))) {
            return List.of(line);
        }
        List<String> words = new ArrayList<>();
        int at = 0;
        while (at < line.length()) {
            at = Character.isWhitespace(line.charAt(at)) ? at + 1 : addWord(line, at, words);
        }
        if (words.isEmpty()) {
            throw new InputException("bad-engine", "an engine's command line is empty");
        }
        return words;
    }

    private static int addWord(String line, int start, List<String> words) {
        StringBuilder word = new StringBuilder();
        char quote = UNQUOTED;
        int at = start;
        while (at < line.length() && (quote != UNQUOTED || !Character.isWhitespace(line.charAt(at)))) {
            char c = line.charAt(at++);
            if (c == '\\' && at < line.length() && isEscapable(line.charAt(at), quote)) {
                word.append(line.charAt(at++));
            } else if (quote == UNQUOTED ? c == '"' || c == '\'' : c == quote) {
                quote = quote == UNQUOTED ? c : UNQUOTED;
            } else {
                word.append(c);
            }
        }
        if (quote != UNQUOTED) {
            throw new InputException("bad-engine", "a quote is not closed in " + Quote.of(line));
        }
        words.add(word.toString());
        return at;
    }

    private static boolean isEscapable(char c, char quote) {
        return quote == UNQUOTED ? c == '"' || c == '\'' || c == ' ' : quote == '"' && c == '"';
    }

    /** Whether this is the path of a program, or the name of one on the {@code PATH}. */
    public static boolean isProgram(String program) {
        if (program.contains("/") || program.contains(File.separator)) {
            return isExecutable(new File(program));
        }
        return Stream.of(Objects.requireNonNullElse(System.getenv("PATH"), "").split(File.pathSeparator, -1))
                .anyMatch(folder -> isExecutable(new File(folder, program)));
    }

    private static boolean isExecutable(File file) {
        return Stream.of(file, new File(file.getPath() + ".exe")).anyMatch(each -> each.isFile() && each.canExecute());
    }
}
