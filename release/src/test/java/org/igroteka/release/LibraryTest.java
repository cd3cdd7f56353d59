package org.igroteka.release;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.module.ModuleDescriptor.Exports;
import java.lang.module.ModuleFinder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.igroteka.testkit.TestData;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the examples on the module path, where nothing but the exported API can be reached. */
class LibraryTest {
    private static final List<String> API = List.of(
            "org.igroteka.core",
            "org.igroteka.core.engine",
            "org.igroteka.core.record",
            "org.igroteka.hive",
            "org.igroteka.dao",
            "org.igroteka.vasarely");

    private static UnpackedRelease release;
    private static Path jars;

    @BeforeAll
    static void unpack(@TempDir Path folder) throws IOException {
        release = UnpackedRelease.in(folder);
        jars = release.home().resolve("library");
    }

    private static List<String> run(Path source) throws Exception {
        List<String> command = List.of(
                UnpackedRelease.java(), "-p", jars.toString(), "--add-modules", "ALL-MODULE-PATH", source.toString());
        return release.run("", command).lines().toList();
    }

    private static List<String> matches(String regex, String text) {
        return Pattern.compile(regex)
                .matcher(text)
                .results()
                .map(match -> match.group(1))
                .toList();
    }

    @Test
    void onlyTheApiIsExported() {
        assertThat(ModuleFinder.of(jars).findAll().stream()
                        .flatMap(module -> module.descriptor().exports().stream())
                        .filter(export -> !export.isQualified())
                        .map(Exports::source))
                .containsExactlyInAnyOrderElementsOf(API);
    }

    @Test
    void theExampleProjectRuns() throws Exception {
        assertThat(run(TestData.projectRoot().resolve("examples/library/src/main/java/Example.java")))
                .satisfiesExactly(
                        legal -> assertThat(legal).contains("wQ", "wL"),
                        best -> assertThat(best).matches("Best: b.*wL.*"),
                        read -> assertThat(read).isEqualTo("Read: [wS1, bG1 -wS1]"));
    }

    @Test
    void theManualsExamplesPrintWhatTheirCommentsSay() throws Exception {
        String page = Files.readString(release.home().resolve("docs/library.md"));
        String imports = API.stream().map(name -> "import " + name + ".*;").collect(Collectors.joining());
        String program = imports + "import java.io.*; import java.nio.charset.*; import java.util.*;"
                + "class Manual { public static void main(String[] args) throws Exception {{"
                + String.join("}{", matches("(?s)```java\n(.*?)```", page)) + "}}}";
        assertThat(run(Files.writeString(release.home().resolve("Manual.java"), program)))
                .isNotEmpty()
                .isEqualTo(matches("println.*; // (.*)", page));
    }
}
