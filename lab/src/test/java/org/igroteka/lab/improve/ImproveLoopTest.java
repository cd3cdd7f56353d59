package org.igroteka.lab.improve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalInt;
import org.igroteka.core.Game;
import org.igroteka.core.spi.Catalogue;
import org.igroteka.dao.Dao;
import org.igroteka.hive.Hive;
import org.igroteka.search.model.NetworkModel;
import org.igroteka.search.model.Trainable;
import org.igroteka.vasarely.Vasarely;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ImproveLoopTest {
    private static final Catalogue GAMES = Catalogue.of(Hive.game(), Dao.game(), Vasarely.game());
    private static final Plan PLAN = new Plan(20, 200, 5, OptionalInt.empty(), 2, 1);

    @TempDir
    Path folder;

    /** A run that is killed as soon as it reports this. */
    private ImproveLoop loop(Game game, String lastWords) {
        PrintWriter progress = new PrintWriter(Writer.nullWriter()) {
            @Override
            public void println(String line) {
                if (line.contains(lastWords)) {
                    throw new IllegalStateException("killed");
                }
            }
        };
        return new ImproveLoop(GAMES, (Trainable) game, PLAN, folder, progress);
    }

    @Test
    void aRunFromNothingSurvivesAKillInEachStageAndTrainsOnOthersGames() throws Exception {
        assertThatThrownBy(() -> loop(Hive.game(), "7 of 20 games").run(1, true))
                .hasMessage("killed");
        loop(Hive.game(), "never").contribute(1);
        for (String stage : List.of("epoch 3 of", "[1/2]")) {
            assertThatThrownBy(() -> loop(Hive.game(), stage).run(1, true)).hasMessage("killed");
        }
        loop(Hive.game(), "self-play into").run(1, false);

        // Two games cannot decide an SPRT, so the start stays the best.
        List<String> manifest = Files.readAllLines(folder.resolve("generation-0001/rejected.txt"));
        assertThat(manifest)
                .filteredOn(line -> line.startsWith("self-play: hive:mlp "))
                .hasSize(2);
        assertThat(manifest).contains("match: Games: 2").anyMatch(line -> line.startsWith("held-out loss: 0."));
        assertThat(folder.resolve("hive.net")).hasSameBinaryContentAs(folder.resolve("generation-0000/hive.net"));
        assertThatThrownBy(() -> loop(Dao.game(), "never").run(1, false)).hasMessageContaining("another game");
    }

    @Test
    void theLatestPromotedNetworkIsPublishedWithItsManifest() throws IOException {
        Generations generations = new Generations(folder, "hive.net");
        for (int i = 0; i < 3; i++) {
            Files.createDirectories(generations.folderOf(i));
            Files.writeString(generations.networkFile(i), "network " + i);
            Files.writeString(
                    generations.verdictFile(i, i < 2 ? Generations.Verdict.PROMOTED : Generations.Verdict.REJECTED),
                    "manifest " + i);
        }
        generations.publishBest();
        assertThat(generations.current()).isEqualTo(3);
        assertThat(folder.resolve("hive.net")).hasContent("network 1");
        assertThat(folder.resolve("hive.net.manifest")).hasContent("manifest 1");
    }

    @Test
    void eachShippedNetworkIsTheOneThatItsManifestDescribes() throws IOException {
        for (Game game : GAMES.games()) {
            NetworkModel model = ((Trainable) game).newNetworkModel();
            try (InputStream manifest = model.getClass().getResourceAsStream(model.fileName() + ".manifest")) {
                assertThat(manifest)
                        .asString(StandardCharsets.UTF_8)
                        .contains(new Manifest()
                                .addNetwork(model.network().orElseThrow())
                                .toString());
            }
        }
    }
}
