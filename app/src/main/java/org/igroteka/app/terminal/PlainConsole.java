package org.igroteka.app.terminal;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Reader;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Whole lines in and out, with no prompt, colour or completion. */
final class PlainConsole implements Console {
    /** Longer than any move or file name, so a line cut to this is refused as the whole would be. */
    private static final int LONGEST_LINE = 8192;

    private static final char BYTE_ORDER_MARK = 0xFEFF;

    private final Reader in;
    private final PrintWriter out;

    PlainConsole(Reader in, PrintWriter out) {
        this.in = new BufferedReader(in);
        this.out = out;
    }

    @Override
    public Optional<String> readLine(String prompt, Function<String, List<String>> completions) throws IOException {
        StringBuilder line = new StringBuilder();
        int c = in.read();
        for (; c != -1 && c != '\n'; c = in.read()) {
            if (line.length() < LONGEST_LINE && c != BYTE_ORDER_MARK) {
                line.append((char) c);
            }
        }
        return c == -1 && line.isEmpty() ? Optional.empty() : Optional.of(line.toString());
    }

    @Override
    public void println(String text) {
        out.println(text);
        out.flush();
    }

    @Override
    public boolean isColoured() {
        return false;
    }

    @Override
    public boolean isAbandoned() {
        return out.checkError();
    }

    @Override
    public void close() {}
}
