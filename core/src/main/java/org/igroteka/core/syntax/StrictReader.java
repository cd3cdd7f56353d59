package org.igroteka.core.syntax;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PushbackInputStream;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.charset.CodingErrorAction;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.Stream;
import org.igroteka.core.CommonError;
import org.igroteka.core.InputException;
import org.jspecify.annotations.Nullable;

/** Decodes a file in one encoding, and refuses it exactly where a byte does not fit. */
public final class StrictReader extends Reader {
    /**
     * Unicode sets this code aside for use inside a program. A decoder that throws instead would drop the text before
     * the fault, and with it the number of the line.
     */
    private static final char UNDECODABLE = 0xFFFF;

    private static final int LONGEST_MARK = 4;

    private final PushbackInputStream in;
    private Charset charset;
    private @Nullable Reader decoded;
    private boolean failed;

    /** Reads in this encoding, unless a byte-order mark names another. */
    public StrictReader(InputStream in, Charset charset) {
        this.in = new PushbackInputStream(in, LONGEST_MARK);
        this.charset = charset;
    }

    @Override
    public int read(char[] chars, int offset, int length) throws IOException {
        if (failed) {
            throw new InputException(
                    CommonError.BAD_ENCODING,
                    "this is not " + charset.name() + " text; name its encoding, such as windows-1251");
        }
        int count = decoded().read(chars, offset, length);
        for (int i = 0; i < count; i++) {
            if (chars[offset + i] == UNDECODABLE) {
                failed = true;
                return i;
            }
        }
        return count;
    }

    private Reader decoded() throws IOException {
        if (decoded == null) {
            byte[] head = in.readNBytes(LONGEST_MARK);
            in.unread(head);
            charset = markedIn(head).orElse(charset);
            decoded = new InputStreamReader(
                    in,
                    charset.newDecoder()
                            .onMalformedInput(CodingErrorAction.REPLACE)
                            .onUnmappableCharacter(CodingErrorAction.REPLACE)
                            .replaceWith(String.valueOf(UNDECODABLE)));
        }
        return decoded;
    }

    private static Optional<Charset> markedIn(byte[] head) {
        // The mark of UTF-32LE begins with that of UTF-16LE, so it is tried first.
        return Stream.of("UTF-8", "UTF-32LE", "UTF-32BE", "UTF-16LE", "UTF-16BE")
                .map(Charset::forName)
                .filter(unicode -> startsWith(head, "\uFEFF".getBytes(unicode)))
                .findFirst();
    }

    private static boolean startsWith(byte[] head, byte[] mark) {
        return head.length >= mark.length && Arrays.equals(head, 0, mark.length, mark, 0, mark.length);
    }

    @Override
    public void close() throws IOException {
        in.close();
    }
}
