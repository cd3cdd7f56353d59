package org.igroteka.lab.puzzles;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import org.igroteka.core.spi.HostedGame;
import org.igroteka.core.spi.Puzzle;
import org.igroteka.lab.selfplay.SampleFile;
import org.igroteka.vasarely.Vasarely;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MinerTest {
    private static final HostedGame GAME = HostedGame.of(Vasarely.game());
    private static final String MATE_IN_TWO = "r8k/8pp/10/10/10/1n8/10/3Q6/7PPP/3R4K1 w - - 0 1";
    private static final String MIRRORED = "k8r/pp8/10/10/10/8n1/10/6Q3/PPP7/1K4R3 w - - 0 1";
    private static final String ONE_VEGA_MORE = "r8k/8pp/10/10/10/1n8/10/3Q6/6PPPP/3R4K1 w - - 0 1";
    private static final String MATE_IN_ONE = "7k2/6ppp1/10/10/10/10/10/10/2R4PP1/7K2 w - - 0 1";
    private static final String NO_MATE = "7k2/6pp2/10/10/10/10/10/10/2R4PP1/7K2 w - - 0 1";

    @TempDir
    private Path folder;

    /** Mines games whose winners had these positions. Their numbers all ask for a win in two. */
    private List<Puzzle> mine(int count, String... positions) throws IOException {
        List<String> lines = new ArrayList<>();
        for (int i = 0; i < positions.length; i++) {
            String game = 8 * i + "\tvasarely\t";
            lines.add(game + GAME.start().text() + "\te2e4\t0\t0.0");
            lines.add(game + positions[i] + "\te2e4\t#2\t1.0");
        }
        SampleFile games = new SampleFile(Files.write(folder.resolve("games.tsv"), lines));
        return new Miner(new Miner.Settings(GAME, count, 100_000, folder.resolve("out.tsv")), report -> {}).run(games);
    }

    @Test
    void theProofAndNotTheEngineGivesTheLength() throws IOException {
        List<Puzzle> puzzles = mine(9, MATE_IN_TWO, NO_MATE, MATE_IN_ONE);
        assertThat(puzzles).extracting(Puzzle::position).containsExactly(MATE_IN_ONE, MATE_IN_TWO);
        assertThat(puzzles).extracting(Puzzle::turns).containsExactly(1, 2);
        assertThat(Files.readAllLines(folder.resolve("out.tsv")).stream().map(Puzzle::fromLine))
                .isEqualTo(puzzles);
    }

    @Test
    void aMirrorImageAndANearCopyAreLeftOut() throws IOException {
        assertThat(mine(9, MATE_IN_TWO, MIRRORED, ONE_VEGA_MORE))
                .extracting(Puzzle::position)
                .containsExactly(MATE_IN_TWO);
        assertThat(Files.readString(folder.resolve("out.tsv.journal"))).contains(MIRRORED, ONE_VEGA_MORE);
    }

    @Test
    void anInterruptedRunGoesOnWithoutProvingAgain() throws IOException {
        assertThat(mine(1, MATE_IN_TWO, MATE_IN_ONE)).hasSize(1);
        Files.writeString(folder.resolve("out.tsv.journal"), "8\t61", StandardOpenOption.APPEND);
        assertThat(mine(2, NO_MATE, MATE_IN_ONE))
                .extracting(Puzzle::position)
                .containsExactly(MATE_IN_ONE, MATE_IN_TWO);
    }

    @Test
    void aForeignJournalIsRefusedUntouched() throws IOException {
        Path journal = Files.writeString(folder.resolve("out.tsv.journal"), "0\n1\t900\t2\thive\tw\nhalf");
        assertThatThrownBy(() -> mine(1, MATE_IN_TWO)).hasMessageContaining("out.tsv.journal, line 2");
        assertThat(journal).content().endsWith("half");
    }
}
