package org.igroteka.app;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.igroteka.app.terminal.FileErrors;
import org.igroteka.core.Game;
import org.igroteka.core.InputException;
import org.igroteka.core.Ruleset;
import org.igroteka.core.record.AnnotatedGame;
import org.igroteka.core.record.RecordReader;
import org.igroteka.core.review.Effort;
import org.igroteka.lab.review.ReviewBenchmark;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "review",
        description = "Measures the quick review against searches with many times the nodes. Run again, it resumes.",
        showDefaultValues = true)
final class ReviewBenchmarkCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "FILE", description = "Records to review first. The engine plays the rest of the games.")
    private @Nullable List<Path> files;

    @Option(names = "--ruleset", paramLabel = "RULESET", description = "What the engine plays; may be repeated.")
    private List<Ruleset> rulesets = Stream.of("hive:mlp", "dao", "vasarely")
            .map(Games.ALL::ruleset)
            .collect(Collectors.toCollection(ArrayList::new));

    @Option(names = "--games", paramLabel = "N", description = "The games of each ruleset.")
    private int games = 30;

    @Option(names = "--nodes", paramLabel = "N", description = "The review's nodes for each position.")
    private int nodes = (int) Effort.QUICK_NODES;

    @Option(names = "--times", paramLabel = "N", description = "How many times as many the reference gets.")
    private int times = 30;

    @Option(names = "--dir", paramLabel = "DIR", description = "Keeps the games and the searches.")
    private Path folder = Path.of("lab-data", "review");

    @Override
    public Integer call() throws IOException {
        Cli.requireWithin(spec, "--games", games, 1, Integer.MAX_VALUE);
        Cli.requireWithin(spec, "--nodes", nodes, 1, Integer.MAX_VALUE);
        Cli.requireWithin(spec, "--times", times, 1, Integer.MAX_VALUE);
        try {
            List<AnnotatedGame> given = records();
            for (Ruleset ruleset : rulesets) {
                measure(ruleset, given);
            }
        } catch (UncheckedIOException e) {
            IOException cause = Objects.requireNonNull(e.getCause());
            throw new IOException("cannot keep the searches: " + FileErrors.cause(cause), e);
        } catch (FileSystemException e) {
            throw new IOException("cannot read " + e.getFile() + ": " + FileErrors.cause(e), e);
        }
        return ExitCode.OK;
    }

    private void measure(Ruleset ruleset, List<AnnotatedGame> given) throws IOException {
        Game game = ruleset.game();
        List<AnnotatedGame> own =
                given.stream().filter(one -> one.start().game().equals(game)).toList();
        int count = Math.max(games, own.size());
        try (ReviewBenchmark benchmark = new ReviewBenchmark(Games.ALL, ruleset, nodes, times, folder)) {
            for (int done = 0; done < count; done++) {
                benchmark.add(done < own.size() ? own.get(done) : benchmark.sample(done + 1 - own.size()));
                spec.commandLine().getErr().println(game.id() + ": game " + (done + 1) + " of " + count);
            }
            spec.commandLine().getOut().println(game.id());
            benchmark.tally().report().forEach(spec.commandLine().getOut()::println);
        }
    }

    private List<AnnotatedGame> records() throws IOException {
        List<Game> measured = rulesets.stream().map(Ruleset::game).distinct().toList();
        List<AnnotatedGame> records = new ArrayList<>();
        for (Path file : files == null ? List.<Path>of() : files) {
            try (InputStream in = Files.newInputStream(file)) {
                RecordReader reader = new RecordReader(in, measured);
                for (Optional<AnnotatedGame> next = reader.next(); next.isPresent(); next = reader.next()) {
                    records.add(next.get());
                }
            } catch (InputException e) {
                throw new InputException(e.code(), file + ": " + e.getMessage());
            }
        }
        return records;
    }
}
