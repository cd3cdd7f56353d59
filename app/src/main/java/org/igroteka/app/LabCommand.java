package org.igroteka.app;

import java.nio.file.Path;
import java.util.List;
import org.igroteka.core.Game;
import org.igroteka.core.InputException;
import org.igroteka.lab.selfplay.SelfPlayFile;
import org.igroteka.search.model.Trainable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;

@Command(
        name = "lab",
        description =
                "Remakes the networks, the search margins, the opening books and the puzzles, and measures the review.",
        subcommands = {
            ImproveCommand.class,
            SelfPlayCommand.class,
            TrainCommand.class,
            TuneCommand.class,
            ExportCommand.class,
            BookCommand.class,
            PuzzlesCommand.class,
            ReviewBenchmarkCommand.class
        })
final class LabCommand {
    static final String DEFAULT_GAMES = "By default, lab-data/GAME/games.selfplay.";

    private LabCommand() {}

    static Path folderOf(Game game) {
        return Path.of("lab-data", game.id());
    }

    static Path selfPlayFileOf(Game game) {
        return folderOf(game).resolve("games.selfplay");
    }

    /** The files that the user named, or else the game's usual one. */
    static List<SelfPlayFile> selfPlayFiles(Game game, @Nullable List<Path> named) {
        return (named == null ? List.of(selfPlayFileOf(game)) : named)
                .stream().map(SelfPlayFile::new).toList();
    }

    static Trainable trainable(Game game) {
        if (game instanceof Trainable trainable) {
            return trainable;
        }
        throw new InputException("not-trainable", game.id() + " has no evaluation to train");
    }
}
