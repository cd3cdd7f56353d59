package org.igroteka.app;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.igroteka.app.terminal.FileErrors;
import org.igroteka.core.Game;
import org.igroteka.core.Ruleset;
import org.igroteka.core.engine.Engine;
import org.igroteka.core.spi.Book;
import org.igroteka.lab.SafeFiles;
import org.igroteka.lab.book.BookMaker;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "book",
        description = "Has the engines write their opening books for the explorer.",
        showDefaultValues = true)
final class BookCommand implements Callable<Integer> {
    private record Chapter(String ruleset, int percent) {}

    /** How each game's positions are shared out. Hive's tournament openings are legal without that rule too. */
    private static final List<Chapter> CHAPTERS = List.of(
            new Chapter("hive:tournament", 32),
            new Chapter("hive:mlp,tournament", 32),
            new Chapter("hive:m,tournament", 6),
            new Chapter("hive:l,tournament", 6),
            new Chapter("hive:p,tournament", 6),
            new Chapter("hive:ml,tournament", 6),
            new Chapter("hive:mp,tournament", 6),
            new Chapter("hive:lp,tournament", 6),
            new Chapter("dao", 100),
            new Chapter("vasarely", 100));

    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "GAME", arity = "0..*", description = "By default, every game.")
    private @Nullable List<String> games;

    @Option(names = "--positions", paramLabel = "N", description = "The positions for each game.")
    private int positions = 250;

    @Option(names = "--nodes", paramLabel = "N", description = "The nodes for each turn that a position lists.")
    private int nodes = 16_000;

    @Option(names = "--out", paramLabel = "FOLDER", description = "Where book.tsv goes. {game} stands for the game.")
    private String out = "lab-data/{game}";

    @Override
    public Integer call() throws IOException {
        Cli.requireWithin(spec, "--positions", positions, 1, 100_000);
        Cli.requireWithin(spec, "--nodes", nodes, 1, Integer.MAX_VALUE);
        List<Game> chosen = games == null
                ? Games.ALL.games()
                : games.stream().map(Games.ALL::game).toList();
        if (chosen.size() > 1 && !out.contains("{game}")) {
            throw new ParameterException(
                    spec.commandLine(), "--out needs {game} in it, or each book would replace the last");
        }
        for (Game game : chosen) {
            Path target = Path.of(out.replace("{game}", game.id()), Book.FILE_NAME);
            try {
                SafeFiles.createParent(target);
                String book = bookOf(game);
                SafeFiles.replace(target, book);
                spec.commandLine().getOut().println(book.lines().count() + " positions in " + target);
            } catch (FileSystemException e) {
                throw new IOException("cannot write " + target + ": " + FileErrors.cause(e), e);
            }
        }
        return ExitCode.OK;
    }

    private String bookOf(Game game) {
        StringBuilder book = new StringBuilder();
        try (Engine engine = game.newEngine()) {
            BookMaker maker = new BookMaker(engine, Games.ALL.folding(game), Games.ALL.scoreScale(game), nodes);
            for (Chapter chapter : CHAPTERS) {
                Ruleset ruleset = Games.ALL.ruleset(chapter.ruleset());
                int share = positions * chapter.percent() / 100;
                if (ruleset.game().equals(game) && share > 0) {
                    spec.commandLine().getErr().println("Searching " + share + " positions of " + ruleset.id());
                    book.append(maker.make(ruleset, share));
                }
            }
        }
        return book.toString();
    }
}
