package org.igroteka.lab.selfplay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.igroteka.core.Game;
import org.igroteka.core.InputException;
import org.igroteka.core.engine.Score;
import org.igroteka.dao.Dao;
import org.igroteka.hive.Hive;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SelfPlayTest {
    private static final Game HIVE = Hive.game();
    private static final SelfPlaySettings SETTINGS =
            new SelfPlaySettings(List.of(HIVE.ruleset("hive"), HIVE.ruleset("hive:mlp")), 500, 6, 20, 1);

    @TempDir
    Path folder;

    private static void play(Path file, SelfPlaySettings settings, int games, int threads) throws IOException {
        new SelfPlay(settings, new SelfPlayFile(file), settings.game()::newEngine, line -> {}).run(games, threads);
    }

    /** The rows without their first column, which numbers the games as they stand in the file. */
    private static List<String> rows(Path file) throws IOException {
        StringWriter table = new StringWriter();
        SampleTable.write(List.of(new SelfPlayFile(file)), HIVE, new PrintWriter(table));
        return table.toString().lines().map(row -> row.split("\t", 2)[1]).toList();
    }

    @Test
    void anInterruptedRunResumesToTheSameGames() throws IOException {
        Path whole = folder.resolve("whole");
        Path resumed = folder.resolve("resumed");
        play(whole, SETTINGS, 6, 1);
        play(resumed, SETTINGS, 3, 1);
        Files.write(resumed, Arrays.copyOf(Files.readAllBytes(resumed), (int) Files.size(resumed) - 5));
        play(resumed, SETTINGS, 6, 2);

        assertThat(rows(resumed)).hasSizeGreaterThan(60).containsExactlyInAnyOrderElementsOf(rows(whole));
        assertThat(Files.size(whole)).isLessThan(24L * rows(whole).size());
    }

    @Test
    void theTableHasAHeaderAndOneKindOfValueAColumn() throws IOException {
        Path old = Files.writeString(
                folder.resolve("of-the-first-release.tsv"),
                "7\thive\twS1@0,0 b\tbG1 wS1-\t-12\t0.0\n7\thive\twS1@0,0 b\tbG1 wS1-\t#-3\t0.5\n8\thi");
        assertThat(rows(old))
                .containsExactly(
                        "ruleset\tposition\tto_act\tbest_turn\tcentipoints\twin_in\tloss_in\tresult",
                        "hive\twS1@0,0 b\tsecond\tbG1 wS1-\t-12\t\t\t0.0",
                        "hive\twS1@0,0 b\tsecond\tbG1 wS1-\t\t\t3\t0.5");
    }

    @Test
    void everyKindOfScoreIsStoredExactly() throws IOException {
        List<PlayedGame.Ply> plies = Stream.of(
                        null,
                        new Score.Estimate(-20_000),
                        new Score.ForcedWin(1),
                        new Score.ForcedLoss(0),
                        new Score.ForcedLoss(64))
                .map(score -> new PlayedGame.Ply("wS1", score))
                .toList();
        PlayedGame game = new PlayedGame(3, SETTINGS.rulesetOf(3), 2, plies);
        assertThat(PlayedGame.fromBytes(game.toBytes(), SETTINGS)).isEqualTo(game);
    }

    @Test
    void aFileOfOtherSettingsIsRefusedUntouched() throws IOException {
        Path file = folder.resolve("games");
        play(file, SETTINGS, 1, 1);
        byte[] before = Files.readAllBytes(file);
        for (SelfPlaySettings other : List.of(
                new SelfPlaySettings(List.of(HIVE.ruleset("hive:p")), 500, 6, 20, 1),
                new SelfPlaySettings(SETTINGS.rulesets(), 900, 6, 20, 1),
                new SelfPlaySettings(List.of(Dao.game().ruleset("dao")), 500, 6, 20, 1))) {
            assertThatThrownBy(() -> play(file, other, 2, 1))
                    .isInstanceOf(InputException.class)
                    .hasMessageContaining(" hive");
        }
        assertThat(file).hasBinaryContent(before);
    }

    @Test
    void damageIsNamedWithItsPlace() throws IOException {
        Path file = folder.resolve("games");
        play(file, SETTINGS, 2, 1);
        byte[] bytes = Files.readAllBytes(file);
        int firstGame = SelfPlayFile.header(SETTINGS).length;
        bytes[firstGame + 40] ^= 1;
        Files.write(file, bytes);
        assertThatThrownBy(() -> rows(file)).hasMessageContaining("damaged at byte " + firstGame);
    }

    @Test
    void anotherKindOfFileIsRefusedUntouched() throws IOException {
        Path notes = Files.writeString(folder.resolve("notes.txt"), "my notes");
        assertThatThrownBy(() -> play(notes, SETTINGS, 1, 1)).hasMessageContaining("not a self-play file");
        assertThat(notes).hasContent("my notes");
    }
}
