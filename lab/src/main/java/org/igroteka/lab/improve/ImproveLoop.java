package org.igroteka.lab.improve;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.UUID;
import org.igroteka.core.InputException;
import org.igroteka.core.engine.Engine;
import org.igroteka.core.engine.EngineOptions;
import org.igroteka.core.spi.Catalogue;
import org.igroteka.lab.SafeFiles;
import org.igroteka.lab.selfplay.SelfPlay;
import org.igroteka.lab.selfplay.SelfPlayFile;
import org.igroteka.lab.selfplay.SelfPlaySettings;
import org.igroteka.lab.train.Networks;
import org.igroteka.lab.train.Trainer;
import org.igroteka.search.model.NetworkModel;
import org.igroteka.search.model.Recipe;
import org.igroteka.search.model.Trainable;
import org.igroteka.search.network.Network;

/** Each generation plays the best network against itself, trains a candidate on the latest games, and tries it at the gate. */
public final class ImproveLoop {
    private static final String OWN_GAMES = "main";
    private static final String FROM_NOTHING = "random weights";

    private final Catalogue catalogue;
    private final Trainable game;
    private final Plan plan;
    private final PrintWriter progress;
    private final NetworkModel model;
    private final Generations generations;

    public ImproveLoop(Catalogue catalogue, Trainable game, Plan plan, Path folder, PrintWriter progress) {
        this.catalogue = catalogue;
        this.game = game;
        this.plan = plan;
        this.progress = progress;
        this.model = game.newNetworkModel();
        this.generations = new Generations(folder, model.fileName());
    }

    static Engine newEngine(Trainable game, Optional<Network> network, EngineOptions options) {
        return network.isPresent() ? game.newEngine(options, network.get()) : game.newEngine(options);
    }

    /** Finishes this many more generations. */
    public void run(int count, boolean fromNothing) throws IOException, InterruptedException {
        RandomAccessFile lock = SafeFiles.openAlone(generations.folder().resolve("lock"));
        try (lock) {
            if (generations.current() == 0) {
                begin(fromNothing);
            }
            requireOwnFolder(fromNothing);
            generations.publishBest();
            for (int done = 0; done < count; done++) {
                runGeneration(generations.current());
                generations.publishBest();
            }
        }
    }

    /** Adds this many files of games to a run that another machine leads, each with the best network of its day. */
    public void contribute(int count) throws IOException {
        requireOwnFolder(false);
        for (int done = 0; done < count; done++) {
            selfPlay(generations.current(), UUID.randomUUID().toString());
        }
    }

    private void begin(boolean fromNothing) throws IOException {
        if (Files.exists(generations.folder().resolve(model.fileName()))) {
            throw refusal("holds a " + model.fileName() + " that this command did not make; name another folder");
        }
        Optional<Network> shipped = fromNothing ? Optional.empty() : Networks.inUse(model);
        Optional<Network> start = fromNothing
                ? Optional.of(Networks.random(model.inputs(), plan.width().orElse(model.width())))
                : shipped;
        Manifest manifest = new Manifest().add("game", game.id());
        manifest.add("start", fromNothing ? FROM_NOTHING : "the evaluation in use");
        Files.createDirectories(generations.folderOf(0));
        if (start.isPresent()) {
            SafeFiles.replace(generations.networkFile(0), start.get().toBytes());
            manifest.addNetwork(start.get());
        }
        SafeFiles.replace(generations.verdictFile(0, Generations.Verdict.PROMOTED), manifest.toString());
    }

    private void requireOwnFolder(boolean fromNothing) throws IOException {
        if (generations.current() == 0) {
            throw refusal("holds no run; start one there without --contribute");
        }
        List<String> start = Files.readAllLines(generations.verdictFile(0, Generations.Verdict.PROMOTED));
        if (!start.contains("game: " + game.id())) {
            throw refusal("holds a run of another game");
        }
        if (fromNothing && !start.contains("start: " + FROM_NOTHING)) {
            throw refusal("holds a run that did not start from nothing; name another folder");
        }
    }

    private void runGeneration(int generation) throws IOException, InterruptedException {
        Path folder = Files.createDirectories(generations.folderOf(generation));
        Path trainingNotes = folder.resolve("training.txt");
        if (generations.network(generation).isEmpty()) {
            selfPlay(generation, OWN_GAMES);
            train(generation, trainingNotes);
        }
        Network candidate = generations.network(generation).orElseThrow();
        int best = generations.best();
        say(generation, "the gate, against generation " + best);
        Gate.Result result = new Gate(catalogue, game, plan)
                .play(candidate, generations.network(best), generation, folder, progress);
        Manifest match = new Manifest();
        match.add("opponent", generations.network(best).map(Manifest::checksum).orElse("the hand-made evaluation"));
        result.summary().forEach(line -> match.add("match", line));
        Generations.Verdict verdict = result.passed() ? Generations.Verdict.PROMOTED : Generations.Verdict.REJECTED;
        SafeFiles.replace(generations.verdictFile(generation, verdict), Files.readString(trainingNotes) + match);
        say(generation, verdict.name().toLowerCase(Locale.ROOT));
    }

    private void selfPlay(int generation, String author) throws IOException {
        Recipe recipe = game.recipe();
        SelfPlayFile file = generations.gamesFile(generation, author);
        // A file that is begun keeps its settings, whatever the plan has become.
        SelfPlaySettings settings = file.settings(game)
                .orElseGet(() -> new SelfPlaySettings(
                        recipe.rulesets().stream().map(game::ruleset).toList(),
                        plan.nodes(),
                        recipe.randomTurns(),
                        recipe.maxTurns(),
                        (long) author.hashCode() * Integer.MAX_VALUE + generation));
        Optional<Network> best = generations.network(generations.best());
        say(generation, "self-play into " + file.path());
        new SelfPlay(settings, file, options -> newEngine(game, best, options), line -> say(generation, line))
                .run(plan.games(), plan.threads());
    }

    private void train(int generation, Path notes) throws IOException {
        Recipe recipe = game.recipe();
        // Until a network has passed the gate, each candidate goes on from the one before.
        Optional<Network> best = generations.network(generations.best());
        Optional<Network> parent = best.isPresent() ? best : generations.network(generation - 1);
        int width = plan.width().orElse(parent.map(Network::width).orElse(model.width()));
        Network start = Networks.withWidth(parent.orElseGet(() -> Networks.random(model.inputs(), width)), width);
        var settings = new Trainer.Settings(
                recipe.epochs(), recipe.resultShare(), recipe.lambda(), recipe.rate(), recipe.decay(), plan.threads());
        List<SelfPlayFile> files = generations.gamesSince(generation - plan.window() + 1);
        Trainer.Result result = new Trainer(
                        game,
                        catalogue.scoreScale(game),
                        game::newNetworkModel,
                        settings,
                        line -> say(generation, line))
                .trainFrom(start, files, generations.folderOf(generation));

        Manifest manifest = new Manifest().add("game", game.id()).addNetwork(Network.fromBytes(result.file()));
        manifest.add("start", parent.map(Manifest::checksum).orElse(FROM_NOTHING));
        for (SelfPlayFile file : files) {
            manifest.add(
                    "self-play", file.settings(game).map(SelfPlaySettings::text).orElse("settings unknown"));
        }
        manifest.add("positions", result.positions()).add("training", settings.text());
        manifest.add("held-out loss", String.format(Locale.ROOT, "%.6f", result.heldOutLoss()));
        SafeFiles.replace(notes, manifest.toString());
        SafeFiles.replace(generations.networkFile(generation), result.file());
    }

    private void say(int generation, String line) {
        progress.println("generation " + generation + ": " + line);
        progress.flush();
    }

    private InputException refusal(String problem) {
        return new InputException("bad-folder", generations.folder() + " " + problem);
    }
}
