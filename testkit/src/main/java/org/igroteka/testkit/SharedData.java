package org.igroteka.testkit;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The reference tables and records, which live beside the checkout and not in it. */
public final class SharedData {
    private SharedData() {}

    public static Path projectRoot() {
        return Path.of(System.getProperty("igroteka.root", "."));
    }

    /** A file or folder under {@code ../shared/data}; a {@link Prerequisite} of the calling test. */
    public static Path path(String name) {
        Path path = projectRoot().resolve("../shared/data").resolve(name).normalize();
        Prerequisite.require(Files.exists(path), "the reference data " + path);
        return path;
    }

    /** The rows of a tab-separated table, without its header. */
    public static List<List<String>> rows(String name) {
        try {
            return Files.readAllLines(path(name)).stream()
                    .skip(1)
                    .map(line -> List.of(line.split("\t", -1)))
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
