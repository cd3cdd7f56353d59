package org.igroteka.app;

import java.nio.file.Path;
import org.igroteka.core.Game;
import picocli.CommandLine.Command;

@Command(
        name = "lab",
        description = "Remakes the evaluations and the puzzles.",
        subcommands = {SelfPlayCommand.class, TrainCommand.class, PuzzlesCommand.class})
final class LabCommand {
    private LabCommand() {}

    static Path folderOf(Game game) {
        return Path.of("lab-data", game.id());
    }

    static Path selfPlayFileOf(Game game) {
        return folderOf(game).resolve("selfplay.tsv");
    }
}
