package org.igroteka.core.syntax;

import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.function.Supplier;
import org.igroteka.core.InputException;
import org.igroteka.core.dialect.FormatException;

/** A reader's text, a piece at a time, with plain line ends and no byte order marks. */
public final class PlainText implements Supplier<String> {
    private static final char BYTE_ORDER_MARK = 0xFEFF;

    private final Reader reader;
    private final char[] chars = new char[8192];
    private boolean afterCarriageReturn;
    private int line = 1;

    public PlainText(Reader reader) {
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
                    line += c == '\r' || c == '\n' ? 1 : 0;
                }
                afterCarriageReturn = c == '\r';
            }
        }
        return plain.toString();
    }

    private int read() {
        try {
            return reader.read(chars);
        } catch (InputException e) {
            throw new FormatException(e, line);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
