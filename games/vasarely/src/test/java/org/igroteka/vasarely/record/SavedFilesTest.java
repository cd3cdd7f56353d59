package org.igroteka.vasarely.record;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.igroteka.core.record.Pgn;
import org.igroteka.core.record.RecordException;
import org.igroteka.core.record.RecordReader;
import org.igroteka.testkit.Records;
import org.igroteka.testkit.TestData;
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
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"})
    void aByteOrderMarkNamesTheEncodingWhateverTheUserSays(String charset) {
        byte[] file = ("\ufeff" + CLEAN).repeat(300).getBytes(Charset.forName(charset));
        assertThat(Records.read(file, Charset.forName("koi8-r"), Vasarely.game())
                        .games())
                .hasSize(300)
                .containsOnly(read(CLEAN).game());
    }

    @ParameterizedTest
    @CsvSource({"le coup à jouer,windows-1252,3", "ход,windows-1251,3", "move,UTF-16LE,1"})
    void anyOtherEncodingIsRefusedWithItsLineUntilItIsNamed(String comment, String name, int line) {
        Charset charset = Charset.forName(name);
        byte[] file = ("1. e4\r\ne7\r\n{" + comment + "} *\n\n1. d4 *").getBytes(charset);
        RecordException error = Records.read(file, Vasarely.game()).error();
        assertThat(error.code()).isEqualTo("bad-encoding");
        assertThat(error.line()).isEqualTo(line);
        assertThat(Pgn.write(
                        Records.read(file, charset, Vasarely.game()).games().get(0)))
                .contains(comment);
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
            strings = {
                "Club games, round 2\n",
                "[Club games]\n\n",
                "1. The final\n\n",
                "# 2024\n",
                "e4 openings\n",
                "From https://example.org/a/b/c/d/e/f/k\n",
                "{An old line:\n1. d4 d7}\n"
            })
    void passesOverATitle(String title) {
        assertThat(read(title + CLEAN + "\n" + title + CLEAN + "\nThe end").games())
                .containsExactly(read(CLEAN).game(), read(CLEAN).game());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1) e4 e7 2) Nc3",
                "1)e4 e7\n2)Nc3",
                "1.) e4 e7 2.) Nc3",
                "1: e4 e7\n2: Nc3",
                "1. e4 2. e7 3. Nc3",
                "1 e4 e7 2 Nc3",
                "1. e4\n1. ... e7\n2. Nc3"
            })
    void movesMayBeNumberedInAnyUsualWay(String moves) {
        assertThat(read("Club games\n" + moves).game())
                .isEqualTo(read("1. e4 e7 2. Nc3").game());
    }

    @Test
    void aNumberWithABracketClosesNoVariation() {
        assertThat(read("1) e4 (1) d4 d7) e7").game())
                .isEqualTo(read("1. e4 (1. d4 d7) e7").game());
    }

    @Test
    void aTypoInTheFirstMoveDoesNotMakeItsLineATitle() {
        assertThat(read(TestData.fault("typo-in-first-move.pgn")).error())
                .hasMessageStartingWith("line 1, move 1: 'Vd4'");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Vd4 d7\ne4 e7",
                "Anna v Bob 1. d4 d7\n2. e4 e7",
                "1. Vd4 Vd7\n2. e4 e7",
                "2. e4 e7",
                "# 1. d4 d7"
            })
    void aLineThatHoldsMovesIsNeverPassedOver(String broken) {
        Records records = read(broken + "\n\n" + CLEAN);
        assertThat(records.errors()).hasSize(1);
        assertThat(records.games()).containsExactly(read(CLEAN).game());
    }

    @Test
    void eachLineOfAListMayBeAGame() {
        assertThat(read("1. e4 e7\n1. d4 d7\n1. c4 c7 1-0\n1. b4").games()).hasSize(4);
    }

    @Test
    void aCommentBeforeTheFirstMoveIsKept() {
        assertThat(read("{Played\nblind} {in 1961}\n1. e4").game().mainLine().comment())
                .isEqualTo("Played\nblind in 1961");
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
    @ValueSource(strings = {"", " \n", "Dear Anna,\nno game today."})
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
