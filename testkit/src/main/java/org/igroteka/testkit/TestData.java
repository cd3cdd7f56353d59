package org.igroteka.testkit;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.junit.jupiter.api.Assumptions;

/** The files that tests read. */
public final class TestData {
    private TestData() {}

    public static Path projectRoot() {
        return Path.of(System.getProperty("igroteka.root", "."));
    }

    /** The rows of a reference table such as {@code hive/perft.tsv}, without its header. */
    public static List<List<String>> rows(String table) {
        return resource("/tables/" + table)
                .lines()
                .skip(1)
                .map(line -> List.of(line.split("\t", -1)))
                .toList();
    }

    /** A small record that is easy to misread. */
    public static String fault(String name) {
        return resource("/faults/" + name);
    }

    /** A folder of other people's records, which the project may not hold. Without it the calling test is skipped. */
    public static Path othersRecords(String game) {
        Path folder =
                projectRoot().resolve("../shared/data/" + game + "/records").normalize();
        Assumptions.assumeTrue(Files.isDirectory(folder), () -> "there are no records in " + folder);
        return folder;
    }

    private static String resource(String name) {
        try (InputStream in = TestData.class.getResourceAsStream(name)) {
            return new String(Objects.requireNonNull(in, name).readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
