package org.igroteka.lab.puzzles;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.igroteka.core.Game;
import org.igroteka.core.spi.Catalogue;
import org.igroteka.core.spi.Puzzle;
import org.igroteka.lab.selfplay.SelfPlayFile;
import org.igroteka.vasarely.Vasarely;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MinerTest {
    private static final Game GAME = Vasarely.game();
    private static final String MATE_IN_TWO = "r8k/8pp/10/10/10/1n8/10/3Q6/7PPP/3R4K1 w - - 0 1";
    private static final String MIRRORED = "k8r/pp8/10/10/10/8n1/10/6Q3/PPP7/1K4R3 w - - 0 1";
    private static final String ONE_VEGA_MORE = "r8k/8pp/10/10/10/1n8/10/3Q6/6PPPP/3R4K1 w - - 0 1";
    private static final String MATE_IN_ONE = "7k2/6ppp1/10/10/10/10/10/10/2R4PP1/7K2 w - - 0 1";
    private static final String NO_MATE = "7k2/6pp2/10/10/10/10/10/10/2R4PP1/7K2 w - - 0 1";

    @TempDir
    private Path folder;

    private String out = "out.tsv";
    private String score = "#2";
    private int defences;
    private Set<String> themes = Set.of();
    private List<Puzzle> kept = List.of();

    /** Mines games whose winners had these positions. Their numbers all ask for a win in two. */
    private List<Puzzle> mine(int count, String... positions) throws IOException {
        List<String> lines = new ArrayList<>();
        for (int i = 0; i < positions.length; i++) {
            String game = 8 * i + "\tvasarely\t";
            lines.add(game + GAME.start().text() + "\te2e4\t0\t0.0");
            lines.add(game + positions[i] + "\t"
                    + GAME.ruleset("vasarely")
                            .parse(positions[i])
                            .legalActions()
                            .get(0) + "\t" + score + "\t1.0");
        }
        SelfPlayFile games = new SelfPlayFile(Files.write(folder.resolve("games.tsv"), lines));
        Catalogue catalogue = Catalogue.of(GAME);
        Miner.Settings settings = new Miner.Settings(GAME, count, defences, themes, kept, 100_000, folder.resolve(out));
        return new Miner(settings, catalogue, report -> {}).run(games);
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
    void keptPuzzlesGetThemesAndNoTwinsHoweverOftenItRuns() throws IOException {
        kept = List.of(Puzzle.fromLine("777\t2\tvasarely\t" + MATE_IN_TWO));
        for (int run = 0; run < 2; run++) {
            List<Puzzle> puzzles = mine(9, MIRRORED, MATE_IN_ONE);
            assertThat(puzzles).extracting(Puzzle::position).containsExactlyInAnyOrder(MATE_IN_ONE, MATE_IN_TWO);
            assertThat(puzzles).contains(kept.get(0).withThemes(List.of("win-in-2", "sacrifice", "endgame")));
        }
    }

    @Test
    void aThemeLeavesOutThePuzzlesThatLackIt() throws IOException {
        themes = Set.of("sacrifice");
        assertThat(mine(9, MATE_IN_ONE, MATE_IN_TWO))
                .extracting(Puzzle::position)
                .containsExactly(MATE_IN_TWO);
    }

    @Test
    void aDefenceIsAPositionWhereFewTurnsHold() throws IOException {
        // Two Quasars threaten mate on the edge.
        String threatened = "10/p4R3p/1p2p5/5n3k/10/2P5RP/1P8/r4r4/8K1/10 b - - 1 72";
        score = "0";
        defences = 9;
        List<Puzzle> puzzles = mine(0, NO_MATE, threatened);
        assertThat(puzzles).extracting(Puzzle::position).containsExactly(threatened);
        assertThat(puzzles.get(0).aim()).isEqualTo(Puzzle.Aim.DEFEND);
        assertThat(puzzles.get(0).themes()).startsWith("defence");
    }

    @Test
    void anInterruptedRunGoesOnWithoutProvingAgain() throws IOException {
        assertThat(mine(2, NO_MATE, MATE_IN_TWO)).hasSize(1);
        Files.writeString(folder.resolve("out.tsv.journal"), "16\t61", StandardOpenOption.APPEND);
        assertThat(mine(2, NO_MATE, NO_MATE, MATE_IN_ONE))
                .extracting(Puzzle::position)
                .containsExactly(MATE_IN_ONE, MATE_IN_TWO);
    }

    @Test
    void theJournalOfOtherGamesIsRefusedUntouched() throws IOException {
        mine(1, MATE_IN_ONE);
        String journal = Files.readString(folder.resolve("out.tsv.journal"));
        assertThatThrownBy(() -> mine(1, MATE_IN_TWO)).hasMessageContaining("belongs to other self-play games");
        assertThat(folder.resolve("out.tsv.journal")).hasContent(journal);
        assertThat(folder.resolve("out.tsv")).content().contains(MATE_IN_ONE);
    }

    @Test
    void aFileThatItDidNotWriteIsNeverOverwritten() throws IOException {
        Path notes = Files.writeString(folder.resolve(out), "my notes");
        assertThatThrownBy(() -> mine(1, MATE_IN_ONE)).hasMessageContaining("did not write");
        assertThat(notes).hasContent("my notes");
        out = "games.tsv";
        assertThatThrownBy(() -> mine(1, MATE_IN_ONE)).hasMessageContaining("did not write");
        assertThat(Files.readAllLines(folder.resolve(out))).hasSize(2);
    }
}
