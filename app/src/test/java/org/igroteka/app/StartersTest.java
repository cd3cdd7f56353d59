package org.igroteka.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.spi.ToolProvider;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.igroteka.testkit.Prerequisite;
import org.igroteka.testkit.TestData;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The bots in {@code examples/bots}. */
@Timeout(120)
class StartersTest {
    private static final Path BOTS = TestData.projectRoot().resolve("examples/bots");
    private static final String CLASS_PATH = System.getProperty("java.class.path");

    @TempDir
    private static Path classes;

    @BeforeAll
    static void compileWithoutWarnings() throws IOException {
        List<String> arguments = new ArrayList<>(List.of(
                "-Xlint:all,-path,-options", "-Werror", "-proc:none", "-cp", CLASS_PATH, "-d", classes.toString()));
        try (Stream<Path> sources = Files.list(BOTS.resolve("java"))) {
            sources.forEach(source -> arguments.add(source.toString()));
        }
        StringWriter said = new StringWriter();
        PrintWriter writer = new PrintWriter(said, true);
        int status =
                ToolProvider.findFirst("javac").orElseThrow().run(writer, writer, arguments.toArray(String[]::new));
        assertThat(status).as(said::toString).isZero();
    }

    private static boolean isInstalled(String program) throws InterruptedException {
        try {
            return new ProcessBuilder(program, "--version").start().waitFor() == 0;
        } catch (IOException absent) {
            return false;
        }
    }

    private static String quoted(Object... words) {
        return Stream.of(words).map(word -> "\"" + word + "\"").collect(Collectors.joining(" "));
    }

    private static String java(String mainClass) {
        return quoted(
                Path.of(System.getProperty("java.home"), "bin", "java"),
                "-XX:TieredStopAtLevel=1",
                "-cp",
                classes + File.pathSeparator + CLASS_PATH,
                mainClass);
    }

    @ParameterizedTest
    @CsvSource({
        "hive:mlp,         hive_bot.py,     HiveBot",
        "dao:single-jump,  dao_bot.py,      DaoBot",
        "vasarely:rotated, vasarely_bot.py, VasarelyBot"
    })
    void aGamesTwoStartersPlayEachOtherWithNoFault(String ruleset, String script, String mainClass)
            throws InterruptedException {
        Prerequisite.require(isInstalled("python3"), "python3");
        String python =
                quoted("python3", "-B", BOTS.resolve("python").resolve(script)) + " " + java(Main.class.getName());
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int status = Cli.run(
                new PrintWriter(out, true),
                new PrintWriter(err, true),
                "match",
                ruleset,
                python,
                java(mainClass),
                "--games=2",
                "--max-turns=30",
                "--depth=1",
                "--timeout=60");
        assertThat(status).as(err::toString).isZero();
        assertThat(out.toString())
                .as(err::toString)
                .contains("Games: 2", " vs java " + mainClass + ":")
                .doesNotContainIgnoringCase("forfeit");
    }

    @ParameterizedTest
    @ValueSource(strings = {"black --check --diff --quiet", "pyflakes3"})
    void thePythonIsFormattedAndLinted(String check) throws Exception {
        List<String> command = new ArrayList<>(List.of(check.split(" ", -1)));
        Prerequisite.require(isInstalled(command.get(0)), command.get(0));
        command.add(BOTS.resolve("python").toString());
        Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
        assertThat(new String(process.getInputStream().readAllBytes(), UTF_8)).isEmpty();
        assertThat(process.waitFor()).isZero();
    }
}
