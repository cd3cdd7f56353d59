package org.igroteka.app.terminal;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Where a person reads and types. */
public interface Console extends Closeable {
    /** The terminal, with line editing, or plain lines on these streams if input or output is redirected. */
    static Console open(PrintWriter out) throws IOException {
        return TerminalConsole.ifAttached()
                .orElseGet(() -> new PlainConsole(new InputStreamReader(System.in, StandardCharsets.UTF_8), out));
    }

    /**
     * The next line, or nothing at the end of input or on Ctrl-C.
     *
     * @param completions given the line so far, the choices for its part after the last comma
     */
    Optional<String> readLine(String prompt, Function<String, List<String>> completions) throws IOException;

    void println(String text);

    boolean isColoured();

    /** Whether the person has left while no line was being read. Any thread may ask. */
    boolean isAbandoned();
}
