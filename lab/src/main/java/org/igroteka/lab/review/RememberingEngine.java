package org.igroteka.lab.review;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.igroteka.core.Action;
import org.igroteka.core.GameRecord;
import org.igroteka.core.Turn;
import org.igroteka.core.engine.Analysis;
import org.igroteka.core.engine.Engine;
import org.igroteka.core.engine.EngineLine;
import org.igroteka.core.engine.Limits;
import org.igroteka.core.engine.SearchListener;
import org.igroteka.core.review.Evaluations;
import org.igroteka.lab.SafeFiles;

/**
 * Keeps each search's result in a file of its own, so that no search is made twice. It suits only searches by nodes
 * from a reset engine, whose results depend on nothing else.
 */
final class RememberingEngine implements Engine {
    private final Engine engine;
    private final Path folder;
    private long nodes;

    RememberingEngine(Engine engine, Path folder) {
        this.engine = engine;
        this.folder = folder;
    }

    /** The nodes of every search so far, remembered or not. */
    long nodes() {
        return nodes;
    }

    @Override
    public Analysis search(GameRecord game, Limits limits, SearchListener listener) {
        String question = String.join(
                "\n",
                game.start().ruleset().id(),
                game.start().text(),
                game.actions().stream().map(Action::notation).collect(Collectors.joining(";")),
                limits.nodes().orElseThrow() + " " + limits.depth().orElse(0) + " " + limits.lines(),
                write(limits.candidates()));
        Path file = folder.resolve(UUID.nameUUIDFromBytes(question.getBytes(UTF_8)) + ".tsv");
        try {
            if (!Files.exists(file)) {
                engine.reset();
                SafeFiles.createParent(file);
                SafeFiles.replace(file, write(engine.search(game, limits, listener)));
            }
            Analysis found = read(Files.readAllLines(file));
            nodes += found.nodes();
            return found;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String write(Analysis found) {
        return found.lines().stream()
                .map(line -> Evaluations.write(line.score()) + "\t" + write(line.turns()) + "\n")
                .collect(Collectors.joining("", found.depth() + "\t" + found.nodes() + "\n", ""));
    }

    private static String write(List<Turn> turns) {
        return turns.stream().map(Turn::notation).collect(Collectors.joining("\t"));
    }

    private static Analysis read(List<String> rows) {
        String[] head = rows.get(0).split("\t", -1);
        List<EngineLine> lines =
                rows.stream().skip(1).map(RememberingEngine::readLine).toList();
        return new Analysis(lines, Integer.parseInt(head[0]), Long.parseLong(head[1]), Duration.ZERO);
    }

    private static EngineLine readLine(String row) {
        String[] cells = row.split("\t", -1);
        return new EngineLine(
                Evaluations.read(cells[0]).orElseThrow(),
                Stream.of(cells)
                        .skip(1)
                        .map(turn -> new Turn(
                                Stream.of(turn.split(",", -1)).map(Action::new).toList()))
                        .toList());
    }

    /** The engine is reset before each search that has to be made. */
    @Override
    public void reset() {}

    @Override
    public void close() {
        engine.close();
    }
}
