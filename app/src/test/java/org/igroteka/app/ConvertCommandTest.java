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
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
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

    @Test
    void readsSeveralFilesFoldersAndZipsAndGoesOnAfterABrokenOne(@TempDir Path folder) throws IOException {
        Path club = Files.createDirectories(folder.resolve("club/2024")).getParent();
        Files.writeString(club.resolve("2024/a.txt"), "Base;;;wA1");
        Files.writeString(club.resolve("README"), "Our games");
        Files.write(club.resolve(".DS_Store"), new byte[] {0, -1});
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(club.resolve("old")))) {
            for (String name : List.of("wB1", "wX1", "wG1")) {
                zip.putNextEntry(new ZipEntry("games/" + name));
                zip.write(("Base;;;" + name).getBytes(StandardCharsets.UTF_8));
            }
        }
        Path last = Files.writeString(folder.resolve("last.pgn"), "1. wS1");

        Call call = Call.of("convert", "--to", "uhp", club.toString(), last.toString());

        assertThat(call.out())
                .map(line -> line.substring(line.length() - 3))
                .containsExactly("wA1", "wB1", "wG1", "wS1");
        assertThat(call.err())
                .hasSize(2)
                .first()
                .isEqualTo("igroteka: skipped " + club.resolve("README") + ": it holds no game");
        assertThat(call.err().get(1))
                .startsWith("igroteka: " + club.resolve("old") + "/games/wX1: game 1: line 1, move 1:");
        assertThat(call.status()).isEqualTo(1);
    }

    @Test
    void aFolderWithNoGameIsAFailure(@TempDir Path folder) {
        assertThat(Call.of("convert", folder.toString()))
                .isEqualTo(new Call(1, List.of(), List.of("igroteka: no file holds a game")));
    }

    @Test
    void aFileThatIsNotUnicodeNeedsItsEncodingNamed(@TempDir Path folder) throws IOException {
        String file = Files.write(folder.resolve("a.pgn"), "1. e4\n{le coup à jouer}".getBytes("windows-1252"))
                .toString();
        assertThat(Call.of("convert", file).err())
                .containsExactly(
                        "igroteka: line 2: this is not UTF-8 text; name its encoding, such as windows-1251, with --encoding");
        assertThat(Call.of("convert", file, "--encoding", "cp1252").out()).contains("1. e4 { le coup à jouer } *");
        assertThat(Call.of("convert", file, "--encoding", "french").status()).isEqualTo(2);
    }

    @Test
    void saysWhatWasKeptOnlyAsText() {
        assertThat(convert("[Result \"adjourned\"]\n1. e4")).isZero();
        assertThat(err.toString()).startsWith("igroteka: game 1: line 1: 'adjourned' is not a known result");
    }
}
