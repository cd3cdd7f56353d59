package org.igroteka.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Timeout(120)
class MatchCommandTest {
    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();

    private int match(List<String> args) {
        List<String> line = new ArrayList<>(List.of("match"));
        line.addAll(args);
        return Cli.run(new PrintWriter(out), new PrintWriter(err, true), line.toArray(String[]::new));
    }

    private static List<String> igroteka(String... args) {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName()));
        command.addAll(List.of(args));
        return command;
    }

    private static String engine(String protocol) {
        return igroteka(protocol).stream().map(word -> '"' + word + '"').collect(Collectors.joining(" "));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            hive:mlp         | uhp | --nodes | 300
            vasarely:rotated | uci | --depth | 2
            dao:single-jump  | ugi | --clock | 0.5+0.01
            """)
    void playsOurOwnEnginesAsOtherPrograms(String ruleset, String protocol, String limit, String value) {
        int status = match(List.of(
                ruleset,
                engine(protocol),
                "random",
                limit,
                value,
                "--games=2",
                "--max-turns=10",
                "--option1=Level=3",
                "--margin=30",
                "--timeout=60"));
        assertThat(status).as(err.toString()).isZero();
        assertThat(out.toString()).as(err.toString()).contains("Games: 2").doesNotContain("Forfeits");
    }

    @Test
    void playsFromAPosition() {
        String mateInOne = "9k/R9/10/10/10/10/10/10/10/1R3K4 w - - 0 1";
        assertThat(match(List.of("vasarely", "level:1", "level:2", "--games=2", "--position", mateInOne)))
                .isZero();
        assertThat(out.toString()).contains("Wins by side: Warm 2, Cool 0", "Endings: checkmate 2");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            dao level:9 random                            | a level must be from 1 to 8
            dao random no-such-engine                     | cannot run 'no-such-engine'
            dao level:1 random --option1 Luck=1           | no option 'Luck'
            dao random random --games 0                   | --games must be from 1
            dao random random --movetime 1s               | --movetime takes seconds
            dao random random --clock 0+1                 | --clock must be at least
            dao random random --clock 1 --movetime 1      | not both
            dao random random --nodes 0                   | nodes must be at least 1
            dao random random --resume                    | --pgn
            dao random random --sprt --elo0 5 --elo1 NaN  | elo0 must be less than elo1
            """)
    void aWrongCallGetsOneLine(String args, String cause) {
        assertThat(match(List.of(args.split(" ", -1)))).isEqualTo(2);
        assertThat(err.toString()).hasLineCount(1).contains(cause);
        assertThat(out.toString()).isEmpty();
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aSignalEndsTheEnginesAndGivesTheScoreSoFar(@TempDir Path folder) throws Exception {
        // It loses its first game by crashing, and hangs in its second.
        String script =
                "sh -c 'mkdir started || { sleep 600 & touch hung; wait; }; echo ugiok; yes readyok | head -n 2'";
        Process match = new ProcessBuilder(igroteka("match", "dao", script, "random", "--timeout=600", "--pgn=m.pgn"))
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .start();
        try (BufferedReader output = match.inputReader(UTF_8)) {
            while (match.isAlive() && !folder.resolve("hung").toFile().exists()) {
                Thread.sleep(20);
            }
            List<ProcessHandle> engines = match.descendants().toList();
            match.toHandle().destroy();
            assertThat(output.lines()).contains("Games: 1").anyMatch(line -> line.contains("--resume"));
            assertThat(engines)
                    .hasSize(2)
                    .allMatch(engine -> engine.info().command().isEmpty());
        } finally {
            match.destroy();
        }
    }
}
