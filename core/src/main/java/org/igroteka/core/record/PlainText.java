package org.igroteka.core.record;

import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.function.Supplier;

/** A reader's text, a piece at a time, with plain line ends and no byte order marks. */
final class PlainText implements Supplier<String> {
    private static final char BYTE_ORDER_MARK = 0xFEFF;

    private final Reader reader;
    private final char[] chars = new char[8192];
    private boolean afterCarriageReturn;

    PlainText(Reader reader) {
        this.reader = reader;
    }

    /** The next piece, which is empty only at the end. */
    @Override
    public String get() {
        StringBuilder plain = new StringBuilder();
        for (int count = 0; count >= 0 && plain.isEmpty(); ) {
            count = read();
            for (int i = 0; i < count; i++) {
                char c = chars[i];
                if (c != BYTE_ORDER_MARK && !(c == '\n' && afterCarriageReturn)) {
                    plain.append(c == '\r' ? '\n' : c);
                }
                afterCarriageReturn = c == '\r';
            }
        }
        return plain.toString();
    }

    private int read() {
        try {
            return reader.read(chars);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
