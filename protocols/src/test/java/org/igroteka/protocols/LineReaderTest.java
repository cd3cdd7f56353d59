package org.igroteka.protocols;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

class LineReaderTest {
    private static LineReader reading(String text) {
        return new LineReader(new ByteArrayInputStream(text.getBytes(UTF_8)));
    }

    @Test
    void dropsByteOrderMarksAndLineEndsAndKeepsAnUnendedLastLine() {
        LineReader reader = reading("\uFEFFuci\r\n\n  ход\t");
        assertThat(reader.next()).contains(new LineReader.Line("uci", false));
        assertThat(reader.next()).contains(new LineReader.Line("", false));
        assertThat(reader.next()).contains(new LineReader.Line("ход", false));
        assertThat(reader.next()).isEmpty();
    }

    @Test
    void takesALineAtTheLimitAndSkipsALongerOneWhole() {
        String longest = "x".repeat(LineReader.MAX_BYTES);
        LineReader reader = reading(longest + "\n" + longest + "yy\nnext\n");
        assertThat(reader.next()).contains(new LineReader.Line(longest, false));
        assertThat(reader.next()).contains(new LineReader.Line("", true));
        assertThat(reader.next()).contains(new LineReader.Line("next", false));
    }

    @Test
    void reportsALineThatNeverEnds() {
        InputStream endless = new InputStream() {
            @Override
            public int read() {
                return 'x';
            }

            @Override
            public int read(byte[] bytes, int offset, int length) {
                Arrays.fill(bytes, offset, offset + length, (byte) 'x');
                return length;
            }
        };
        assertThat(new LineReader(endless).next()).contains(new LineReader.Line("", true));
    }
}
