package org.igroteka.lab.selfplay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import org.igroteka.hive.Hive;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SelfPlayTest {
    @TempDir
    Path folder;

    private static void play(Path file, int games, int threads) throws IOException {
        var rulesets = List.of(Hive.game().ruleset("hive"), Hive.game().ruleset("hive:mlp"));
        new SelfPlay(new SelfPlay.Settings(rulesets, games, 500, 6, 20, 1), new SampleFile(file), line -> {})
                .run(threads);
    }

    @Test
    void anInterruptedRunResumesToTheSameGames() throws IOException {
        Path whole = folder.resolve("whole.tsv");
        Path resumed = folder.resolve("resumed.tsv");
        play(whole, 6, 1);
        play(resumed, 3, 1);
        Files.writeString(resumed, "3\thive\twQ@", StandardOpenOption.APPEND);
        play(resumed, 6, 2);
        assertThat(Files.readAllLines(resumed))
                .hasSizeGreaterThan(6)
                .containsExactlyInAnyOrderElementsOf(Files.readAllLines(whole));
    }

    @Test
    void anotherKindOfFileIsRefusedUntouched() throws IOException {
        Path notes = Files.writeString(folder.resolve("notes.txt"), "my notes");
        assertThatThrownBy(() -> play(notes, 1, 1)).hasMessageContaining("line 1");
        assertThat(notes).hasContent("my notes");
    }
}
