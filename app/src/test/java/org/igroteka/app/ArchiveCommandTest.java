package org.igroteka.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.igroteka.app.archive.GeneratedGames;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ArchiveCommandTest {
    @TempDir
    Path folder;

    private Call archive(String... args) {
        return Call.of(Stream.of(List.of("archive"), List.of(args), List.of("--db", path("new/archive.db")))
                .flatMap(List::stream)
                .toArray(String[]::new));
    }

    private String path(String name) {
        return folder.resolve(name).toString();
    }

    @Test
    void addingAgainResumesAndListsTheSameRefusals() throws IOException {
        GeneratedGames.write(folder.resolve("in"), 20);
        assertThat(archive("add", path("in")).out()).containsExactly("20 added, 0 in the archive already, 0 refused");
        Files.writeString(
                folder.resolve("in/club.pgn"),
                "[White \"=Ann\"]\n\n1. e4 e7 1-0\n\n1. e4 e4 *\n\n[Variant \"Dao\"]\n\n*\n");
        Files.writeString(
                folder.resolve("in/old.pgn"), "[White \"Юля\"]\n\n1. d4 0-1\n", Charset.forName("windows-1251"));
        Files.writeString(folder.resolve("in/readme.txt"), "Our games");

        Call second = archive("add", path("in"));
        Call third = archive("add", path("in"), "--encoding", "windows-1251");

        assertThat(second.status()).isEqualTo(1);
        assertThat(second.out()).containsExactly("1 added, 20 in the archive already, 3 refused");
        assertThat(String.join("\n", second.err()))
                .contains("club.pgn: game 2: line 5, move 1: 'e4'", "club.pgn: game 3: it has no moves")
                .contains("old.pgn: line 1: this is not UTF-8", "readme.txt: it holds no game");
        assertThat(third.out()).containsExactly("1 added, 21 in the archive already, 2 refused");
        assertThat(archive("search", "--ruleset", "vasarely").out())
                .containsExactly("22\t\tЮля\t\t0-1\tvasarely\t1\t", "21\t\t'=Ann\t\t1-0\tvasarely\t2\t");
        assertThat(archive("search", "--player", "юл").err()).containsExactly("No game fits. Similar names: Юля");
        assertThat(archive("search", "--player", "юля", "--pgn").out()).contains("1. d4 0-1");
        assertThat(archive("remove", "21", "99").err()).containsExactly("igroteka: the archive has no game 99");
        assertThat(archive("remove", "22").out()).containsExactly("1 removed");
        assertThat(archive("explore", "--ruleset", "vasarely").out())
                .endsWith("e4\t1\t1\t0\t0\t100%")
                .hasSize(2);
    }

    @Test
    void aZipLosesOnlyItsOversizedAndNestedEntries() throws IOException {
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(folder.resolve("games.zip")))) {
            zip.putNextEntry(new ZipEntry("blank.pgn"));
            zip.write(" ".repeat(33 << 20).getBytes(StandardCharsets.UTF_8));
            zip.putNextEntry(new ZipEntry("inner.zip"));
            zip.write(new byte[] {'P', 'K', 3, 4});
            zip.putNextEntry(new ZipEntry("long.pgn"));
            zip.write(("1. e4 {" + "x".repeat(3 << 20) + "} *\n\n[White \"Ann\"]\n\n1. d4 *")
                    .getBytes(StandardCharsets.UTF_16));
        }

        Call call = archive("add", path("games.zip"));

        assertThat(call.out()).containsExactly("1 added, 0 in the archive already, 3 refused");
        assertThat(String.join("\n", call.err()))
                .contains("blank.pgn: it has 32 MB in a row", "inner.zip: a zip is", "2 MB at most");
    }

    @Test
    void theEngineWritesTheSameBookEveryTime() throws IOException {
        for (String name : List.of("a", "b")) {
            Call.of("lab", "book", "hive", "--positions", "10", "--nodes", "50", "--out", path(name + "-{game}"));
        }

        List<String> book = Files.readAllLines(folder.resolve("a-hive/book.tsv"));
        assertThat(folder.resolve("b-hive/book.tsv")).hasSameTextualContentAs(folder.resolve("a-hive/book.tsv"));
        // Four kinds may open for either side, or seven with expansions. The six places of the second piece are one.
        assertThat(book).map(line -> line.split("\t", -1).length - 1).containsExactly(4, 4, 4, 7, 7, 7);
    }
}
