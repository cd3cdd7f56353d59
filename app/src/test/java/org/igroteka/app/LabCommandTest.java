package org.igroteka.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LabCommandTest {
    @TempDir
    Path folder;

    @Test
    void trainingTakesItsSettingsFromTheRecipeUnlessGivenOthers() {
        String games = folder.resolve("games.selfplay").toString();
        assertThat(Call.of(
                                "lab",
                                "selfplay",
                                "vasarely",
                                "--games",
                                "20",
                                "--nodes",
                                "50",
                                "--max-turns",
                                "20",
                                "--out",
                                games)
                        .status())
                .isZero();

        Call usual = Call.of("lab", "train", "vasarely", games, "--out", folder.toString());
        assertThat(usual.out()).containsExactly(folder.resolve("vasarely.net").toString());
        assertThat(usual.err()).anyMatch(line -> line.startsWith("epoch 2 of 2"));
        assertThat(Call.of("lab", "train", "vasarely", games, "--epochs", "3", "--out", folder.toString())
                        .err())
                .anyMatch(line -> line.startsWith("epoch 3 of 3"));
        assertThat(String.join(
                        "\n",
                        Call.of("lab", "train", "vasarely", games, "--memory", "2")
                                .err()))
                .contains("--memory");
    }

    @Test
    void tuningPrintsEachMarginAndAMatchAgainstTheShippedOnes() {
        Call tuned = Call.of(
                "lab",
                "tune",
                "hive",
                "--pairs",
                "3",
                "--nodes",
                "100",
                "--check-games",
                "2",
                "--folder",
                folder.toString());
        assertThat(tuned.status()).isZero();
        assertThat(tuned.out())
                .anyMatch(line -> line.matches("REVERSE_FUTILITY \\d+"))
                .contains("Games: 2");
        assertThat(Call.of("lab", "tune", "dao").err()).anyMatch(line -> line.contains("dao has no search margins"));
    }
}
