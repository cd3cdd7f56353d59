package org.igroteka.server.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A database whose server died after its backup was taken, and so has a log beside it. */
class RestoreTest {
    @TempDir
    private Path folder;

    private Location.Sqlite crashed;
    private Path backup;

    @BeforeEach
    void backUpAndCrash() throws IOException {
        Location.Sqlite live = new Location.Sqlite(folder.resolve("live/igroteka.db"));
        crashed = new Location.Sqlite(
                Files.createDirectory(folder.resolve("crashed")).resolve("igroteka.db"));
        backup = folder.resolve("backup.db");
        try (Database database = new Database(live)) {
            database.write("key", handle -> handle.execute("UPDATE uptime SET elapsed = 1"));
            Backup.copy(live, backup);
            database.write("key", handle -> handle.execute("UPDATE uptime SET elapsed = 2"));
            Files.copy(live.file(), crashed.file());
            Files.copy(live.beside("-wal"), crashed.beside("-wal"));
        }
    }

    private static long elapsed(Location location) {
        try (Database database = new Database(location)) {
            return database.read(handle -> handle.select("SELECT elapsed FROM uptime")
                    .mapTo(Long.class)
                    .one());
        }
    }

    @Test
    void itsOwnLogIsApplied() {
        assertThat(elapsed(crashed)).isEqualTo(2);
    }

    @Test
    void aBackupCopiedOverItIsRefusedUntouchedAndCanThenBeRestored() throws IOException {
        Files.copy(backup, crashed.file(), StandardCopyOption.REPLACE_EXISTING);
        assertThatThrownBy(() -> elapsed(crashed)).hasMessageContainingAll("igroteka.db-wal", "igroteka restore");
        assertThat(crashed.file()).hasSameBinaryContentAs(backup);
        Backup.restore(backup, crashed);
        assertThat(elapsed(crashed)).isOne();
    }

    @Test
    void restoringKeepsTheOldDatabaseWithItsLog() {
        Path old = Backup.restore(backup, crashed).orElseThrow();
        assertThat(elapsed(crashed)).isOne();
        assertThat(elapsed(new Location.Sqlite(old))).isEqualTo(2);
    }

    @Test
    void aDamagedFileIsNeitherServedNorRestored() throws IOException {
        byte[] bytes = Files.readAllBytes(backup);
        Arrays.fill(bytes, bytes.length - 4096, bytes.length, (byte) 7);
        Files.write(backup, bytes);
        assertThatThrownBy(() -> elapsed(new Location.Sqlite(backup))).hasMessageContaining("igroteka restore");
        assertThatThrownBy(() -> Backup.restore(backup, crashed)).hasMessageContaining("cannot restore");
        assertThat(backup).hasBinaryContent(bytes);
        assertThat(elapsed(crashed)).isEqualTo(2);
    }

    @Test
    void onlyABackupIsRestoredAndOnlyWhereNoServerRuns() throws IOException {
        Path empty = Files.createFile(folder.resolve("empty.db"));
        assertThatThrownBy(() -> Backup.restore(empty, crashed)).hasMessageContaining("not an Igroteka database");
        assertThatThrownBy(() -> Backup.restore(folder.resolve("absent"), crashed))
                .hasMessageContaining("no such file");
        assertThatThrownBy(() -> Backup.restore(crashed.file(), crashed)).hasMessageContaining("the database itself");
        try (Database served = new Database(crashed)) {
            served.awaitOpen();
            assertThatThrownBy(() -> Backup.restore(backup, crashed)).hasMessageContaining("stop it");
        }
        assertThat(elapsed(crashed)).isEqualTo(2);
    }
}
