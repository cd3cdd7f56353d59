package org.igroteka.core.record;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PushbackInputStream;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Turns a file's bytes into text, a piece at a time, with plain line ends and no byte order marks. UTF-16 shows in the
 * first bytes. Otherwise each line is UTF-8 if it can be and a Windows code page if not, because files get joined.
 */
final class TextDecoder implements Supplier<String> {
    private static final int PIECE = 8192;
    private static final int SNIFFED = 256;
    private static final int LONGEST_UTF8_CHARACTER = 4;
    private static final char BYTE_ORDER_MARK = 0xFEFF;

    private final PushbackInputStream in;
    private boolean begun;
    private @Nullable Reader wide;
    private boolean afterCarriageReturn;

    TextDecoder(InputStream in) {
        this.in = new PushbackInputStream(in, PIECE);
    }

    /** The next piece, which is empty only at the end. */
    @Override
    public String get() {
        try {
            if (!begun) {
                begun = true;
                wide = wideCharset()
                        .map(charset -> new InputStreamReader(in, charset))
                        .orElse(null);
            }
            while (true) {
                String piece = wide == null ? narrowPiece() : widePiece(wide);
                String plain = plain(piece);
                if (piece.isEmpty() || !plain.isEmpty()) {
                    return plain;
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Optional<Charset> wideCharset() throws IOException {
        byte[] head = in.readNBytes(SNIFFED);
        in.unread(head);
        int mark = head.length < 2 ? 0 : ByteBuffer.wrap(head).getChar();
        int[] zeros = new int[2];
        for (int i = 0; i < head.length; i++) {
            zeros[i % 2] += head[i] == 0 ? 1 : 0;
        }
        // With no mark, the high bytes of spaces, digits and Latin letters give UTF-16 away.
        int many = head.length / 8;
        if (mark == BYTE_ORDER_MARK || (zeros[0] > many && zeros[1] == 0)) {
            return Optional.of(UTF_16BE);
        }
        boolean little = mark == Character.reverseBytes(BYTE_ORDER_MARK) || (zeros[1] > many && zeros[0] == 0);
        return little ? Optional.of(UTF_16LE) : Optional.empty();
    }

    private static String widePiece(Reader reader) throws IOException {
        char[] chars = new char[PIECE];
        return new String(chars, 0, Math.max(0, reader.read(chars)));
    }

    private String narrowPiece() throws IOException {
        byte[] bytes = in.readNBytes(PIECE);
        int length = bytes.length < PIECE ? bytes.length : cut(bytes);
        in.unread(bytes, length, bytes.length - length);
        StringBuilder piece = new StringBuilder(length);
        int from = 0;
        for (int i = 0; i < length; i++) {
            if (isLineEnd(bytes[i]) || i == length - 1) {
                piece.append(decode(bytes, from, i + 1));
                from = i + 1;
            }
        }
        return piece.toString();
    }

    /** Where to end a full piece: after its last whole line, or else between two characters. */
    private static int cut(byte[] bytes) {
        for (int end = bytes.length; end > 0; end--) {
            if (isLineEnd(bytes[end - 1])) {
                return end;
            }
        }
        int end = bytes.length - 1;
        while (end > bytes.length - LONGEST_UTF8_CHARACTER && (bytes[end] & 0xC0) == 0x80) {
            end--;
        }
        return end;
    }

    private static boolean isLineEnd(byte b) {
        return b == '\n' || b == '\r';
    }

    private static String decode(byte[] bytes, int from, int to) {
        try {
            return UTF_8.newDecoder()
                    .decode(ByteBuffer.wrap(bytes, from, to - from))
                    .toString();
        } catch (CharacterCodingException e) {
            return CodePages.decode(bytes, from, to);
        }
    }

    private String plain(String piece) {
        StringBuilder plain = new StringBuilder(piece.length());
        for (int i = 0; i < piece.length(); i++) {
            char c = piece.charAt(i);
            if (c != BYTE_ORDER_MARK && !(c == '\n' && afterCarriageReturn)) {
                plain.append(c == '\r' ? '\n' : c);
            }
            afterCarriageReturn = c == '\r';
        }
        return plain.toString();
    }
}
