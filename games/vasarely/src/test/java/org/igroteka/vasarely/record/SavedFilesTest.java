package org.igroteka.vasarely.record;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.igroteka.core.record.RecordReader;
import org.igroteka.testkit.Records;
import org.igroteka.vasarely.Vasarely;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A file saved another way gives the same games as the clean one. */
class SavedFilesTest {
    private static final String CLEAN = "[White \"Игорь\"]\n[Variant \"Vasarely\"]\n\n1. e4 {ход} e7\n2. Nс3 *\n";

    private static Records read(String file) {
        return Records.read(file, Vasarely.game());
    }

    @ParameterizedTest
    @CsvSource({"UTF-8,true", "UTF-16LE,true", "UTF-16BE,true", "UTF-16LE,false", "UTF-16BE,false", "windows-1251,false"
    })
    void findsTheEncoding(String charset, boolean marked) {
        byte[] file = ((marked ? "\ufeff" : "") + CLEAN).repeat(300).getBytes(Charset.forName(charset));
        assertThat(Records.read(file, Vasarely.game()).games())
                .hasSize(300)
                .containsOnly(read(CLEAN).game());
    }

    @ParameterizedTest
    @CsvSource({
        "José,windows-1252",
        "Müller2,windows-1252",
        "Åsa,windows-1252",
        "Ян,windows-1251",
        "proИгрок,windows-1251"
    })
    void tellsTheCodePagesApart(String name, String charset) {
        byte[] file = ("[White \"" + name + "\"]\n1. e4").getBytes(Charset.forName(charset));
        assertThat(Records.read(file, Vasarely.game()).game().tags()).containsEntry("White", name);
    }

    @Test
    void aLongLineIsNotCutInsideACharacter() {
        String comment = "ё😀a".repeat(9000);
        assertThat(read("1. e4 {" + comment + "}")
                        .game()
                        .mainLine()
                        .turns()
                        .get(0)
                        .comment())
                .isEqualTo(comment);
    }

    @ParameterizedTest
    @ValueSource(strings = {"\r\n", "\r", "\n\n", " \t\n  ", "\u00a0\n", " "})
    void anyLineEndWillDo(String end) {
        assertThat(read(CLEAN.replace("\n", end)).game()).isEqualTo(read(CLEAN).game());
    }

    @Test
    void countsLinesWhateverEndsThem() {
        assertThat(read("1. e4\r\ne7\r2. e5\ne9").error().line()).isEqualTo(4);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"Club games, round 2\n", "[Club games]\n\n", "1. The final\n\n", "# 2024\n", "e4 openings\n"})
    void passesOverATitle(String title) {
        assertThat(read(title + CLEAN + "\n" + title + CLEAN + "\nThe end").games())
                .containsExactly(read(CLEAN).game(), read(CLEAN).game());
    }

    @Test
    void gamesNeedNoResultToEnd() {
        String unended = CLEAN.replace("*", "");
        Records records = read(unended + "\nGame 2\n" + unended + "\n1. d4\n\n"
                + Vasarely.game().start().text());
        assertThat(records.errors()).isEmpty();
        assertThat(records.games())
                .extracting(game -> game.mainLine().turns().size())
                .containsExactly(3, 3, 1, 0);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", " \n", "Dear Anna,\nno game today.", "PK\3\4\0\0\n\0\0\0\0"})
    void aFileWithNoGameIsRefusedOnce(String file) {
        assertThat(read(file).error().code()).isEqualTo("no-record");
    }

    @Test
    void readsAFileThatNeverEndsAGameAtATime() throws IOException {
        byte[] game = CLEAN.getBytes(StandardCharsets.UTF_8);
        @SuppressWarnings("InputStreamSlowMultibyteRead") // Only a few thousand bytes are read.
        InputStream endless = new InputStream() {
            private int at;

            @Override
            public int read() {
                return game[at++ % game.length] & 0xFF;
            }
        };
        RecordReader reader = new RecordReader(endless, List.of(Vasarely.game()));
        assertThat(reader.next()).contains(read(CLEAN).game());
        assertThat(reader.next()).contains(read(CLEAN).game());
    }
}
