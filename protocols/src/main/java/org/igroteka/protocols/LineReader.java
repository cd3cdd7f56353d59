package org.igroteka.protocols;

import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Optional;

/** Reads lines of UTF-8 in bounded memory, however long they are. */
public final class LineReader {
    public static final int MAX_BYTES = 256 * 1024;
    public static final String TOO_LONG = "a line longer than 256 KB";

    private static final String BYTE_ORDER_MARK = "\uFEFF";

    /** A line that is too long has no text. */
    public record Line(String text, boolean tooLong) {}

    private final InputStream in;
    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    private boolean insideLongLine;

    public LineReader(InputStream in) {
        this.in = new BufferedInputStream(in);
    }

    /** The next line, stripped, or nothing once the stream has ended or broken. A long one is reported before it ends. */
    public Optional<Line> next() {
        return nextIndented().map(line -> new Line(line.text().strip(), line.tooLong()));
    }

    /** As {@link #next}, but with the white space that begins the line. */
    public Optional<Line> nextIndented() {
        while (insideLongLine) {
            int skipped = read();
            insideLongLine = skipped >= 0 && skipped != '\n';
        }
        bytes.reset();
        int next = read();
        if (next < 0) {
            return Optional.empty();
        }
        for (; next >= 0 && next != '\n'; next = read()) {
            if (bytes.size() == MAX_BYTES) {
                insideLongLine = true;
                return Optional.of(new Line("", true));
            }
            bytes.write(next);
        }
        String text = bytes.toString(StandardCharsets.UTF_8);
        return Optional.of(
                new Line((text.startsWith(BYTE_ORDER_MARK) ? text.substring(1) : text).stripTrailing(), false));
    }

    private int read() {
        try {
            return in.read();
        } catch (IOException broken) {
            return -1;
        }
    }
}
