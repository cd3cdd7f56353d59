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
        Optional<Network> shipped = fromNothing ? Optional.empty() : model.network();
        Network start = shipped.orElseGet(
                () -> Networks.random(model.inputs(), plan.width().orElse(model.width())));
        Manifest manifest = new Manifest().add("game", game.id());
        manifest.add("start", shipped.isEmpty() ? FROM_NOTHING : "the network in use")
                .addNetwork(start);
        Files.createDirectories(generations.folderOf(0));
        SafeFiles.replace(generations.networkFile(0), start.toBytes());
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
        if (generations.network(0).inputs() != model.inputs()) {
            throw refusal("holds networks with other inputs than today's; name another folder");
        }
        if (fromNothing && !start.contains("start: " + FROM_NOTHING)) {
            throw refusal("holds a run that did not start from nothing; name another folder");
        }
    }

    private void runGeneration(int generation) throws IOException, InterruptedException {
        Path folder = Files.createDirectories(generations.folderOf(generation));
        Path trainingNotes = folder.resolve("training.txt");
        if (!Files.exists(generations.networkFile(generation))) {
            selfPlay(generation, OWN_GAMES);
            train(generation, trainingNotes);
        }
        Network candidate = generations.network(generation);
        int best = generations.best();
        Network opponent = generations.network(best);
        say(generation, "the gate, against generation " + best);
        Gate.Result result = new Gate(catalogue, game, plan).play(candidate, opponent, generation, folder, progress);
        Manifest match = new Manifest();
        match.add("opponent", Manifest.checksum(opponent));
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
        Network best = generations.network(generations.best());
        say(generation, "self-play into " + file.path());
        new SelfPlay(settings, file, options -> game.newEngine(options, best), line -> say(generation, line))
                .run(plan.games(), plan.threads());
    }

    private void train(int generation, Path notes) throws IOException {
        Network parent = generations.network(generations.best());
        Network start = Networks.withWidth(parent, plan.width().orElse(parent.width()));
        Trainer.Settings settings = Trainer.Settings.of(game.recipe(), plan.threads());
        List<SelfPlayFile> files = generations.gamesSince(generation - plan.window() + 1);
        Trainer.Result result = new Trainer(
                        game,
                        catalogue.scoreScale(game),
                        game::newNetworkModel,
                        settings,
                        line -> say(generation, line))
                .trainFrom(start, files, generations.folderOf(generation));

        Manifest manifest = new Manifest().add("game", game.id()).addNetwork(Network.fromBytes(result.file()));
        manifest.add("start", Manifest.checksum(parent));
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
