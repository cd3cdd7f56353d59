package org.igroteka.app.terminal;

import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.jline.reader.Candidate;
import org.jline.reader.EndOfFileException;
import org.jline.reader.LineReader;
import org.jline.reader.LineReaderBuilder;
import org.jline.reader.UserInterruptException;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;

/** A real terminal, with history, completion and, unless {@code NO_COLOR} is set, colour. */
final class TerminalConsole implements Console {
    /** More than the moves of any position, so that Tab lists them without asking first. */
    private static final int MOST_LISTED = 1000;

    private final Terminal terminal;
    private final LineReader reader;
    private Function<String, List<String>> completions = line -> List.of();
    private volatile boolean interrupted;

    private TerminalConsole(Terminal terminal) {
        this.terminal = terminal;
        terminal.handle(Terminal.Signal.INT, signal -> interrupted = true);
        reader = LineReaderBuilder.builder()
                .terminal(terminal)
                .parser((line, cursor, context) -> new TypedLine(line, cursor))
                .completer((unused, line, candidates) -> completions
                        .apply(line.line().substring(0, line.cursor()))
                        .forEach(text -> candidates.add(new Candidate(text, text, null, null, null, null, false))))
                // Otherwise the backslash of a Hive move would be an escape, and "!" would recall history.
                .option(LineReader.Option.DISABLE_EVENT_EXPANSION, true)
                .option(LineReader.Option.COMPLETE_MATCHER_TYPO, false)
                .option(LineReader.Option.INSERT_TAB, false)
                .option(LineReader.Option.BRACKETED_PASTE, false)
                .variable(LineReader.LIST_MAX, MOST_LISTED)
                .build();
        if (!isColoured()) {
            List.of(
                            LineReader.COMPLETION_STYLE_STARTING,
                            LineReader.COMPLETION_STYLE_BACKGROUND,
                            LineReader.COMPLETION_STYLE_LIST_STARTING,
                            LineReader.COMPLETION_STYLE_LIST_BACKGROUND)
                    .forEach(style -> reader.setVariable(style, "fg:default"));
        }
    }

    /** The terminal, if both standard input and standard output are one that can move its cursor. */
    @SuppressWarnings("SystemConsoleNull") // Java 22 to 24 have a console even in a pipe; JLine then finds none.
    static Optional<Console> ifAttached() throws IOException {
        if (System.console() == null) {
            return Optional.empty();
        }
        Terminal terminal = TerminalBuilder.builder()
                .system(true)
                .systemOutput(TerminalBuilder.SystemOutput.SysOut)
                .dumb(true)
                .build();
        if (terminal.getType().startsWith(Terminal.TYPE_DUMB)) {
            terminal.close();
            return Optional.empty();
        }
        return Optional.of(new TerminalConsole(terminal));
    }

    @Override
    public Optional<String> readLine(String prompt, Function<String, List<String>> completions) {
        this.completions = completions;
        try {
            return Optional.of(reader.readLine(prompt));
        } catch (UserInterruptException | EndOfFileException e) {
            return Optional.empty();
        }
    }

    @Override
    public void println(String text) {
        terminal.writer().println(text);
        terminal.flush();
    }

    @Override
    public boolean isColoured() {
        return Objects.requireNonNullElse(System.getenv("NO_COLOR"), "").isEmpty();
    }

    @Override
    public boolean isAbandoned() {
        return interrupted;
    }

    @Override
    public void close() throws IOException {
        terminal.close();
    }
}
