package org.igroteka.app;

import java.util.Optional;
import java.util.concurrent.Callable;
import org.igroteka.app.records.RecordFiles;
import org.igroteka.core.Game;
import org.igroteka.core.InputException;
import org.igroteka.core.record.AnnotatedGame;
import org.igroteka.core.record.Pgn;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "convert",
        description = {
            "Reads games in any format that Igroteka knows, checks each move and writes them to standard output.",
            "A broken game is reported, and the rest are still converted."
        })
final class ConvertCommand implements Callable<Integer> {
    enum Format {
        PGN,
        UHP
    }

    @Mixin
    private RecordFiles files;

    @Option(
            names = "--to",
            paramLabel = "pgn|uhp",
            description = "PGN, which is the default, or one Hive GameString a game.")
    private Format format = Format.PGN;

    @Option(names = "--plain", description = "Leaves out comments, marks and variations, for programs that need that.")
    private boolean plain;

    @Override
    public Integer call() {
        return files.rewrite(Games.ALL, format == Format.PGN ? "\n" : "", (game, place) -> write(game));
    }

    private String write(AnnotatedGame game) {
        if (format == Format.PGN) {
            return Pgn.write(plain ? game.mainLineOnly() : game);
        }
        Game played = game.start().game();
        Optional<String> gameString = Games.ALL.dialect(played).gameString(game.replay(), game.outcome());
        if (gameString.isEmpty()) {
            throw new InputException(
                    "no-game-string", "a game of " + played.name() + " has no GameString; use --to pgn");
        }
        return gameString.get() + "\n";
    }
}
