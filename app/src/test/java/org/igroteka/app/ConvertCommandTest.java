package org.igroteka.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.igroteka.dao.Dao;
import org.igroteka.vasarely.Vasarely;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ConvertCommandTest {
    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();

    private int run(String... args) {
        return Cli.run(new PrintWriter(out), new PrintWriter(err, true), args);
    }

    private int convert(String input, String... options) {
        InputStream original = System.in;
        System.setIn(new ByteArrayInputStream(input.getBytes(StandardCharsets.UTF_8)));
        try {
            return run(
                    Stream.concat(Stream.of("convert", "-"), Stream.of(options)).toArray(String[]::new));
        } finally {
            System.setIn(original);
        }
    }

    @Test
    void findsEachGameAndFormatFromTheContent(@TempDir Path folder) throws IOException {
        String games = String.join(
                "\n\n",
                "1. e2-e4",
                "1. Ga1-a2 *",
                "Base;;;wS1",
                Dao.game().start().text(),
                "(;GM[27]SU[hive];P0[1 movedone W wQ N 13 .])",
                Vasarely.game().start().text(),
                "wG1@0,0 b");
        assertThat(run(
                        "convert",
                        Files.writeString(folder.resolve("games.txt"), games).toString()))
                .isZero();
        assertThat(out.toString()
                        .lines()
                        .filter(line -> line.startsWith("[Variant"))
                        .map(line -> line.split("\"", -1)[1]))
                .containsExactly("Vasarely", "Dao", "Hive", "Dao", "Hive", "Vasarely", "Hive");
        assertThat(err.toString()).isEmpty();
    }

    @Test
    void reportsWhatCannotBeConvertedAndConvertsTheRest() {
        assertThat(convert("1. wS1 0-1\n\n1. wS1\n2. wS2 wS1-\n\n1. e4 *\n\nBase+M\n", "--to", "uhp"))
                .isEqualTo(1);
        assertThat(out.toString().lines()).containsExactly("Base;BlackWins;Black[1];wS1", "Base+M;NotStarted;White[1]");
        assertThat(err.toString().lines())
                .containsExactly(
                        "igroteka: game 2: line 4, move 2: 'wS2 wS1-': wS2 is the opponent's piece",
                        "igroteka: game 3: a game of Vasarely has no GameString; use --to pgn");
    }

    @Test
    void aPlainExportIsTheMainLineAlone() {
        assertThat(convert("1. e4! {best} (1. d4) e7", "--plain")).isZero();
        assertThat(out.toString()).endsWith("\n\n1. e4 e7 *\n");
    }

    @Test
    void namesAFileThatIsMissing(@TempDir Path folder) {
        Path missing = folder.resolve("none.pgn");
        assertThat(run("convert", missing.toString())).isEqualTo(1);
        assertThat(err.toString().lines())
                .containsExactly("igroteka: cannot read " + missing + ": no such file or folder");
    }

    @Test
    void anUnknownFormatIsAWrongCall() {
        assertThat(convert("", "--to", "sgf")).isEqualTo(2);
    }
}
