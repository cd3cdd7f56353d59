package org.igroteka.server.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.igroteka.core.Action;
import org.igroteka.server.DatabaseKind;
import org.igroteka.server.Fixtures;
import org.igroteka.server.NodeProcess;
import org.igroteka.server.TestSeat;
import org.igroteka.server.TestServer;
import org.igroteka.testkit.RandomGames;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SqliteFileTest {
    @TempDir
    private Path folder;

    private static void open(Path file) {
        try (Database database = new Database(new Location.Sqlite(file))) {
            database.awaitOpen();
        }
    }

    private static void execute(Path file, String... statements) throws SQLException {
        try (Connection connection = new Location.Sqlite(file).connect();
                Statement statement = connection.createStatement()) {
            for (String sql : statements) {
                statement.execute(sql);
            }
        }
    }

    private void assertRefusedUntouched(Path file, String cause) throws IOException {
        byte[] before = Files.readAllBytes(file);
        assertThatThrownBy(() -> open(file))
                .hasMessageContaining(cause)
                .hasMessageContaining("--db")
                .hasMessageNotContaining("\n");
        assertThat(file).hasBinaryContent(before);
        assertThat(folder.toFile().list()).hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"WAL", "DELETE"})
    void aNewerFileIsLeftUntouched(String journal) throws Exception {
        Path file = folder.resolve("newer.db");
        open(file);
        execute(
                file,
                "UPDATE flyway_schema_history SET version = '999' WHERE version = '1'",
                "PRAGMA journal_mode = " + journal);
        assertRefusedUntouched(file, "newer release");
    }

    @Test
    void anotherProgramsDatabaseIsLeftUntouched() throws Exception {
        Path file = folder.resolve("other.db");
        execute(file, "CREATE TABLE recipes (name TEXT)");
        assertRefusedUntouched(file, "another program's tables");
    }

    @Test
    void aFileThatIsNoDatabaseIsLeftUntouched() throws IOException {
        assertRefusedUntouched(Files.writeString(folder.resolve("notes.txt"), "notes\n".repeat(500)), "not a database");
    }

    @Test
    void aFolderThatCannotBeMadeIsNamed() throws IOException {
        Path file = Files.createFile(folder.resolve("file"));
        assertThatThrownBy(() -> open(file.resolve("data/igroteka.db")))
                .hasMessageContaining("cannot create the data folder " + file);
        assertThatThrownBy(() -> open(folder)).hasMessageContaining("is a folder");
    }

    @Test
    void aSecondServerIsRefusedUnderAnyNameOfTheFileUntilTheFirstHasDied() throws IOException {
        Path file = folder.resolve("igroteka.db");
        try (NodeProcess first = new NodeProcess(new Location.Sqlite(file), folder)) {
            for (Path name : List.of(file, Files.createSymbolicLink(folder.resolve("link.db"), file))) {
                assertThatThrownBy(() -> open(name)).hasMessageContaining("another Igroteka server");
            }
            first.client().create("hive", "self");
            first.kill();
            open(file);
        }
    }

    @Test
    void aCommitAsksTheDriveToEmptyItsCache() {
        try (Database database = new Database(DatabaseKind.SQLITE.create(folder))) {
            assertThat(database.<Integer>write(
                            "key",
                            handle -> handle.select("PRAGMA fullfsync")
                                    .mapTo(Integer.class)
                                    .one()))
                    .isOne();
        }
    }

    @Test
    void aFileMayHaveAnyName() {
        Path file = folder.resolve("new folder/100% sure?a=b#c.db");
        open(file);
        assertThat(file).isNotEmptyFile();
    }

    @Test
    void aBackupTakenDuringPlayServesTheGame() {
        Location live = DatabaseKind.SQLITE.create(folder);
        Path copy = folder.resolve("it's a copy.db");
        String[] actions = RandomGames.play(Fixtures.GAMES.ruleset("vasarely"), 1, 40).actions().stream()
                .map(Action::notation)
                .toArray(String[]::new);
        try (TestServer server = TestServer.start(live, Fixtures.ROOMY)) {
            TestSeat seat = server.client().create("vasarely", "self");
            CompletableFuture<JsonNode> play = CompletableFuture.supplyAsync(() -> seat.play(actions));
            seat.awaitIndex(5);
            Backup.copy(live, copy);
            play.join();
            assertThatThrownBy(() -> Backup.copy(live, copy)).hasMessageContaining("exists already");
            try (TestServer restored = TestServer.start(new Location.Sqlite(copy), Fixtures.ROOMY)) {
                List<String> saved = seat.via(restored.client()).actions();
                assertThat(saved)
                        .hasSizeGreaterThanOrEqualTo(5)
                        .isEqualTo(List.of(actions).subList(0, saved.size()));
            }
        }
    }

    @Test
    void aFileThatHasGoneMissingTakesNoActions() throws IOException {
        try (TestServer server = TestServer.start(folder)) {
            TestSeat seat = server.client().create("vasarely", "self");
            Path moved = Files.move(folder.resolve("igroteka.db"), folder.resolve("moved.db"));
            assertThat(seat.act(0, "e2e4").verdict()).isEqualTo("503 unavailable");
            Files.move(moved, folder.resolve("igroteka.db"));
            seat.act(0, "d2d4").ok();
        }
    }

    @Test
    void aNodeBelievesARestoredDatabaseOverItsMemory() throws SQLException {
        try (TestServer server = TestServer.start(folder)) {
            TestSeat seat = server.client().create("vasarely", "self");
            seat.play("e2e4", "e9e7");
            execute(
                    folder.resolve("igroteka.db"),
                    "DELETE FROM events WHERE version = 2",
                    "UPDATE games SET version = 1");
            assertThat(Fixtures.strings(seat.play("d9d7").get("actions"))).containsExactly("e2e4", "d9d7");
        }
    }

    @Test
    void theKnownVersionIsThatOfTheLastMigration() throws Exception {
        assertThat(new File(Schema.class.getResource("/db/migration").toURI()).list())
                .hasSize(Schema.VERSION);
    }
}
