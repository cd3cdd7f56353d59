package org.igroteka.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.igroteka.testkit.TestData;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AnalyseCommandTest {
    @Test
    void reviewsEachSoundGameOfAFile(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("games.pgn"), """
                [White "Anna"]

                1. h2h3 h9h8 2. i1d6 h10h9 3. f2f3 a9a8 4. e1g3 a8a7 5. g3g9 1-0

                [White "Boris"]

                1. e2e8 *

                Base;InProgress;White[2];wS1;bS1 wS1-
                """);
        Call call = Call.of("analyse", file.toString(), "--time", "0.001");
        assertThat(call.status()).isEqualTo(1);
        assertThat(call.err())
                .filteredOn(line -> line.startsWith("igroteka:"))
                .singleElement()
                .asString()
                .contains("game 2: line 7, move 1");
        assertThat(String.join(" ", call.out()))
                .contains("[White \"Anna\"]", "[Variant \"Hive\"]")
                .containsPattern(
                        "a7 \\$[246] \\{ \\[%eval #1] \\[%why allows-win 1] This allows a win in 1\\. [^}]*} \\(4\\.\\.\\. ")
                .containsPattern("bS1 wS1-.* \\{ \\[%eval ");
    }

    @Test
    void reviewingByNodesAgainChangesNothingAndKeepsAPersonsMarks(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("coached.pgn"), TestData.fault("coach-marks.pgn"));
        Call once = Call.of("analyse", file.toString(), "--nodes", "2000");
        assertThat(String.join(" ", once.out())).contains("e7 $6", "Nc3 $2", "Qa7 $3", "[%review blunder");
        Files.write(file, once.out());
        assertThat(Call.of("analyse", file.toString(), "--nodes", "2000").out()).isEqualTo(once.out());
    }

    @ParameterizedTest
    @ValueSource(strings = {"--nodes=0", "--nodes=5 --time=1", "--nodes=5 --deep"})
    void nodesThatMakeNoSenseAreAWrongCall(String options) {
        Call call = Call.of(("analyse game.pgn " + options).split(" "));
        assertThat(call.status()).isEqualTo(2);
        assertThat(call.err()).singleElement().asString().contains("--nodes");
    }

    @ParameterizedTest
    @ValueSource(strings = {"0", "-1", "NaN", "1e9", "soon"})
    void aTimeThatMakesNoSenseIsAWrongCall(String time) {
        Call call = Call.of("analyse", "game.pgn", "--time=" + time);
        assertThat(call.status()).isEqualTo(2);
        assertThat(call.err()).singleElement().asString().contains("--time");
    }
}
