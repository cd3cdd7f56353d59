package org.igroteka.release;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** The archive, unpacked away from the checkout in a path with spaces and Cyrillic. */
record UnpackedRelease(Path home) {
    static UnpackedRelease in(Path folder) throws IOException {
        Path home = folder.resolve("мои игры");
        try (FileSystem zip = FileSystems.newFileSystem(Path.of(System.getProperty("igroteka.archive")));
                Stream<Path> top = Files.list(zip.getPath("/"))) {
            Path root = top.findFirst().orElseThrow();
            try (Stream<Path> entries = Files.walk(root)) {
                for (Path entry : entries.toList()) {
                    Files.copy(entry, home.resolve(root.relativize(entry).toString()));
                }
            }
        }
        assertThat(home.resolve("igroteka").toFile().setExecutable(true)).isTrue();
        return new UnpackedRelease(home);
    }

    static String java() {
        return Path.of(System.getProperty("java.home"), "bin", "java").toString();
    }

    /** Runs a command that must succeed and returns its standard output. */
    String run(String input, List<String> command) throws IOException, InterruptedException {
        Path out = Files.createTempFile(home.getParent(), "out", ".txt");
        Path err = Files.createTempFile(home.getParent(), "err", ".txt");
        ProcessBuilder builder =
                new ProcessBuilder(command).redirectOutput(out.toFile()).redirectError(err.toFile());
        Process process = builder.start();
        try {
            try (var in = process.getOutputStream()) {
                in.write(input.getBytes(StandardCharsets.UTF_8));
            }
            assertThat(process.waitFor(2, TimeUnit.MINUTES)).isTrue();
            assertThat(process.exitValue()).as(Files.readString(err)).isZero();
            return Files.readString(out);
        } finally {
            process.destroyForcibly();
        }
    }
}
