package org.igroteka.app;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.igroteka.app.records.RecordFiles;
import org.igroteka.core.record.AnnotatedGame;
import org.igroteka.core.record.RecordReader;
import org.igroteka.play.explorer.Continuations;
import org.igroteka.play.explorer.GameResult;
import org.igroteka.play.explorer.Tally;
import org.igroteka.server.archive.Archive;
import org.igroteka.server.archive.ArchiveWriter;
import org.igroteka.server.archive.ArchivedGames;
import org.igroteka.server.archive.PreparedGame;
import org.igroteka.server.archive.SearchTerms;
import org.igroteka.server.base.Problem;
import org.igroteka.server.store.Database;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "archive",
        description =
                "Keeps games played elsewhere, for search and the opening explorer, even while a server is running.")
final class ArchiveCommand {
    @Spec
    private CommandSpec spec;

    @Mixin
    private DatabaseOption database;

    static final class PositionOptions {
        @Option(
                names = "--ruleset",
                paramLabel = "RULESET",
                description = "The game, with the options that a position is played under, such as hive:mlp.")
        private @Nullable String ruleset;

        @Option(names = "--position", paramLabel = "TEXT", description = "A position string, or a Hive GameString.")
        private @Nullable String position;

        @Option(
                names = "--moves",
                paramLabel = "TURNS",
                description = "Turns to play from the position or the start, with semicolons between them.")
        private @Nullable String moves;
    }

    static final class SearchOptions {
        @Mixin
        private PositionOptions at;

        @Option(names = "--player", paramLabel = "NAME", description = "A whole name, in any letter case.")
        private @Nullable String player;

        @Option(names = "--opponent", paramLabel = "NAME", description = "The other player.")
        private @Nullable String opponent;

        @Option(names = "--from", paramLabel = "DATE", description = "The first year, month or day: 2024-01-30.")
        private @Nullable String from;

        @Option(names = "--to", paramLabel = "DATE", description = "The last year, month or day.")
        private @Nullable String to;

        @Option(
                names = "--result",
                paramLabel = "RESULT",
                description = "The winner, first or second; draw; unknown; or, of the player, won or lost.")
        private @Nullable String result;

        @Option(names = "--limit", paramLabel = "N", description = "The most games to give; 50 by default.")
        private int limit = 50;

        @Option(names = "--pgn", description = "Writes the games themselves, in place of the list.")
        private boolean pgn;
    }

    @Command(
            description = {
                "Stores games, checking each move. It skips duplicates, and lists what it refuses and why.",
                "Run again, it resumes."
            })
    int add(@Mixin RecordFiles files) {
        try (Database opened = Database.shared(database.location())) {
            opened.awaitOpen();
            return files.archive(Games.ALL, new ArchiveWriter(opened));
        } catch (Problem e) {
            throw new IllegalStateException(
                    "cannot write to " + database.location() + "; what was added is kept, and the same command resumes",
                    e);
        }
    }

    @Command(description = "Lists games, the latest first: the id, date, players, result, ruleset, turns and event.")
    void search(@Mixin SearchOptions options) {
        Cli.requireWithin(spec, "--limit", options.limit, 1, Integer.MAX_VALUE);
        PositionOptions at = options.at;
        SearchTerms terms = new SearchTerms(
                at.ruleset,
                at.position,
                at.moves,
                options.player,
                options.opponent,
                options.from,
                options.to,
                options.result);
        with(archive -> {
            int shown = 0;
            Integer after = null;
            do {
                ArchivedGames page =
                        archive.search(terms, after, Math.min(options.limit - shown, Archive.MAX_PAGE_SIZE));
                page.games().forEach(game -> out().println(options.pgn ? archive.record(game.id()) : line(game)));
                shown += page.games().size();
                after = page.next();
                if (shown == 0) {
                    List<String> similar =
                            page.similarPlayers().isEmpty() ? page.similarOpponents() : page.similarPlayers();
                    say("No game fits." + (similar.isEmpty() ? "" : " Similar names: " + String.join("; ", similar)));
                }
            } while (after != null && shown < options.limit && !out().checkError());
            if (after != null) {
                say("There are more games; raise --limit to see them.");
            }
        });
    }

    private static String line(ArchivedGames.Found game) {
        String result = switch (GameResult.of(game.outcome())) {
            case FIRST -> "1-0";
            case SECOND -> "0-1";
            case DRAW -> "1/2-1/2";
            case UNKNOWN -> "*";
        };
        return row(
                game.id(),
                cell(game.date()),
                cell(game.first()),
                cell(game.second()),
                result,
                game.ruleset(),
                game.turns(),
                cell(game.event()));
    }

    /** A spreadsheet would take a name that begins with one of these signs for a formula. */
    private static String cell(String text) {
        return text.matches("[-=+@\"].*") ? "'" + text : text;
    }

    private static String row(Object... cells) {
        return Stream.of(cells).map(String::valueOf).collect(Collectors.joining("\t"));
    }

    @Command(description = "Lists the turns played in a position, with their games and their player's score.")
    void explore(@Mixin PositionOptions at) {
        SearchTerms terms = new SearchTerms(at.ruleset, at.position, at.moves, null, null, null, null, null);
        with(archive -> {
            Continuations found = archive.explore(terms.reached(Games.ALL), List.of());
            out().println(row("turn", "games", "first", "draw", "second", "score"));
            for (Continuations.Played played : found.turns()) {
                Tally games = played.games();
                Double score = played.score();
                out().println(row(
                        played.label(),
                        games.total(),
                        games.first(),
                        games.draw(),
                        games.second(),
                        score == null ? "" : Math.round(score * 100) + "%"));
            }
            say("Games that reached the position: " + found.games().total());
        });
    }

    @Command(description = "Takes games out of the archive.")
    void remove(@Parameters(paramLabel = "ID", arity = "1..*", description = "As search lists it.") List<Integer> ids) {
        Set<Integer> different = new LinkedHashSet<>(ids);
        with(archive -> {
            // A mistyped id stops the command before anything is gone.
            different.forEach(archive::record);
            ArchiveWriter writer = new ArchiveWriter(archive.database());
            different.forEach(id -> writer.remove(id, PreparedGame.of(read(archive.record(id)), Games.ALL)));
        });
        out().println(different.size() + " removed");
    }

    private static AnnotatedGame read(String pgn) {
        try {
            return new RecordReader(new StringReader(pgn), Games.ALL.games())
                    .next()
                    .orElseThrow();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void with(Consumer<Archive> work) {
        try (Database opened = Database.existing(database.location())) {
            work.accept(new Archive(Games.ALL, opened));
        }
    }

    private PrintWriter out() {
        return spec.commandLine().getOut();
    }

    private void say(String note) {
        spec.commandLine().getErr().println(note);
    }
}
