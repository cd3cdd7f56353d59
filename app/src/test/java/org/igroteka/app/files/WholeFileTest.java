package org.igroteka.app.files;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@DisabledOnOs(OS.WINDOWS)
class WholeFileTest {
    @Test
    void replacesAFileInOneStepAndKeepsItsPermissionsAndLinks(@TempDir Path folder) throws IOException {
        Path file = Files.write(folder.resolve("game.pgn"), new byte[] {1, 2});
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-------"));
        Path link = Files.createSymbolicLink(folder.resolve("link.pgn"), file);

        try (InputStream reader = Files.newInputStream(file)) {
            WholeFile.write(link, new byte[] {3});
            assertThat(reader.readAllBytes()).containsExactly(1, 2);
        }

        assertThat(file).hasBinaryContent(new byte[] {3});
        assertThat(link).isSymbolicLink();
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                .isEqualTo("rw-------");
        assertThat(folder.toFile().list()).hasSize(2);
    }
}
