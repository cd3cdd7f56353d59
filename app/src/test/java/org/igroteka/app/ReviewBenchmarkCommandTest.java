package org.igroteka.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReviewBenchmarkCommandTest {
    @TempDir
    private Path folder;

    private Call measure(Path records) {
        String kept = "--dir=" + folder.resolve("kept");
        return Call.of(
                "lab",
                "review",
                records.toString(),
                "--ruleset=vasarely",
                "--games=2",
                "--nodes=500",
                "--times=3",
                kept);
    }

    @Test
    void countsTheGivenGamesAndItsOwnAlikeEachTime() throws IOException {
        Path records = Files.writeString(folder.resolve("game.pgn"), "1. e4 Nc8 2. Qe2 d7 3. Qe3 f7 4. Qa7 *");
        Call call = measure(records);
        assertThat(call.status()).isZero();
        assertThat(String.join("\n", call.out()))
                .contains("2 games, 23 turns")
                .containsPattern("blunders marked as a mistake or worse: [1-9]");
        assertThat(measure(records).out()).isEqualTo(call.out());
    }

    @Test
    void aMissingFileIsNamed() {
        Call call = measure(folder.resolve("absent.pgn"));
        assertThat(call.status()).isEqualTo(1);
        assertThat(call.err()).singleElement().asString().contains("cannot read", "absent.pgn");
    }
}
