package org.igroteka.lab.train;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.igroteka.core.Game;
import org.igroteka.core.spi.ScoreScale;
import org.igroteka.lab.SafeFiles;
import org.igroteka.lab.Workers;
import org.igroteka.lab.selfplay.SelfPlayFile;
import org.igroteka.search.model.NetworkModel;
import org.igroteka.search.model.Recipe;
import org.igroteka.search.network.Network;

/** Fits a network's winning chances to self-play by gradient descent. An interrupted run resumes from its last epoch. */
public final class Trainer {
    private static final int BATCH = 2_048;
    private static final double FINAL_RATE_SHARE = 0.03;
    /** More data needs less holding back, so past this many positions the decay falls in proportion. */
    private static final double FULL_DECAY_POSITIONS = 500_000;

    /**
     * How to train.
     *
     * @param resultShare how much of the target is the game's result, the rest being the search's score
     * @param lambda the λ of TD(λ): how much of each score is taken from the next turn's, itself blended in the same way
     * @param rate a factor on the usual learning rate
     * @param decay the share by which each full step pulls the weights back
     * @param memory where to: 1 is their start, and 0 is nothing
     */
    public record Settings(
            int epochs, double resultShare, double lambda, double rate, double decay, double memory, int threads) {
        public static Settings of(Recipe recipe, int threads) {
            return new Settings(
                    recipe.epochs(),
                    recipe.resultShare(),
                    recipe.lambda(),
                    recipe.rate(),
                    recipe.decay(),
                    recipe.memory(),
                    threads);
        }

        /** As the flags of {@code lab train}. */
        public String text() {
            return "--epochs " + epochs + " --result-share " + resultShare + " --hindsight " + lambda + " --rate "
                    + rate + " --decay " + BigDecimal.valueOf(decay).toPlainString() + " --memory " + memory;
        }
    }

    /**
     * What came of a run.
     *
     * @param file the network, as the game ships it
     */
    @SuppressWarnings("ArrayRecordComponent") // It is only passed on, never compared.
    public record Result(byte[] file, long positions, double heldOutLoss) {}

    private final Game game;
    private final ScoreScale scale;
    private final Supplier<NetworkModel> newModel;
    private final Settings settings;
    private final Consumer<String> progress;

    /** Each thread asks for a model of its own. */
    public Trainer(
            Game game,
            ScoreScale scale,
            Supplier<NetworkModel> newModel,
            Settings settings,
            Consumer<String> progress) {
        this.game = game;
        this.scale = scale;
        this.newModel = newModel;
        this.settings = settings;
        this.progress = progress;
    }

    /** Starts from the network in use, or at random if there is none. The folder is for working files. */
    public Result train(List<SelfPlayFile> files, Path folder) throws IOException {
        NetworkModel model = newModel.get();
        return trainFrom(
                model.network().orElseGet(() -> Networks.random(model.inputs(), model.width())), files, folder);
    }

    public Result trainFrom(Network start, List<SelfPlayFile> files, Path folder) throws IOException {
        Learner learner = new Learner(start, newModel.get().factoredBlocks());
        long[] positions = {0};
        for (SelfPlayFile file : files) {
            file.forEach(game, saved -> positions[0] += saved.size());
        }
        Path stem = folder.resolve(newModel.get().fileName());
        Path checkpoint = Path.of(stem + ".checkpoint");
        Path lockFile = Path.of(stem + ".lock");
        RandomAccessFile lock = SafeFiles.openAlone(lockFile);
        try (lock;
                Workers workers = new Workers(settings.threads());
                Dataset data = new Dataset(stem, positions[0])) {
            List<Labeller> labellers = Stream.generate(() -> new Labeller(newModel.get(), scale, settings))
                    .limit(workers.count())
                    .toList();
            data.read(files, game, workers, labellers);
            progress.accept(data.training.size() + " positions, and " + data.heldOut.size()
                    + " held out; the results fit " + data.fit.centipointsPerLogit() + " centipoints per logit");
            double loss = descend(learner, data, new Batches(learner, scale, workers), checkpoint);
            Files.deleteIfExists(checkpoint);
            return new Result(learner.export(), data.training.size(), loss);
        } finally {
            Files.deleteIfExists(lockFile);
        }
    }

    /** Runs the epochs that the checkpoint lacks, and returns the last held-out loss. */
    private double descend(Learner learner, Dataset data, Batches batches, Path checkpoint) throws IOException {
        long run = Objects.hash(settings.text(), data.training.size(), Arrays.hashCode(learner.parameters()));
        Adam adam = new Adam(learner.parameters());
        int done = adam.resume(checkpoint, run);
        learner.refresh();
        double heldOut = heldOutLoss(data.heldOut, batches);
        progress.accept(String.format(Locale.ROOT, "epoch %d of %d: held out %.6f", done, settings.epochs(), heldOut));
        for (int epoch = done + 1; epoch <= settings.epochs(); epoch++) {
            double loss = runEpoch(epoch, learner, adam, data.training, batches);
            SafeFiles.replace(checkpoint, adam.checkpoint(run, epoch));
            heldOut = heldOutLoss(data.heldOut, batches);
            progress.accept(String.format(
                    Locale.ROOT, "epoch %d of %d: loss %.6f, held out %.6f", epoch, settings.epochs(), loss, heldOut));
        }
        return heldOut;
    }

    private double runEpoch(int epoch, Learner learner, Adam adam, Shards shards, Batches batches) throws IOException {
        Random random = new Random(epoch);
        List<Integer> order =
                new ArrayList<>(IntStream.range(0, shards.count()).boxed().toList());
        Collections.shuffle(order, random);
        double decay = settings.decay() * Math.min(1, FULL_DECAY_POSITIONS / shards.size());
        float memory = (float) settings.memory();
        double loss = 0;
        long seen = 0;
        for (int shard : order) {
            List<Example> examples = shards.load(shard);
            Collections.shuffle(examples, random);
            for (int start = 0; start < examples.size(); start += BATCH) {
                List<Example> batch = examples.subList(start, Math.min(examples.size(), start + BATCH));
                double share = rateShare((epoch - 1 + (double) seen / shards.size()) / settings.epochs());
                loss += batches.loss(batch, true);
                learner.step(adam, batches.gradient(), share * settings.rate(), (float) (share * decay), memory);
                seen += batch.size();
            }
        }
        return loss / seen;
    }

    /** Cosine annealing, by how much of the run is done. */
    private static double rateShare(double done) {
        return FINAL_RATE_SHARE + (1 - FINAL_RATE_SHARE) * (1 + Math.cos(Math.PI * done)) / 2;
    }

    private static double heldOutLoss(Shards shards, Batches batches) throws IOException {
        double loss = 0;
        for (int shard = 0; shard < shards.count(); shard++) {
            loss += batches.loss(shards.load(shard), false);
        }
        return loss / shards.size();
    }
}
