package org.igroteka.lab.train;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import org.igroteka.core.spi.HostedGame;
import org.igroteka.core.spi.ScoreScale;
import org.igroteka.lab.selfplay.SampleFile;
import org.igroteka.search.model.LinearModel;
import org.igroteka.search.model.Model;
import org.igroteka.search.model.NetworkModel;

/** Fits a model's winning chances to self-play by gradient descent. An interrupted run resumes from its last epoch. */
public final class Trainer {
    private static final int BATCH = 2_048;
    private static final double FINAL_RATE_SHARE = 0.03;

    /**
     * How to train.
     *
     * @param resultShare how much of the target is the game's result, the rest being the search's score
     * @param hindsight how much of each score is taken from the next turn's, itself blended in the same way
     * @param rate a factor on the model's usual learning rate
     * @param decay the share by which each full step pulls the parameters back
     */
    public record Settings(int epochs, double resultShare, double hindsight, double rate, double decay) {}

    private final HostedGame game;
    private final Model model;
    private final Settings settings;
    private final Consumer<String> progress;

    public Trainer(HostedGame game, Model model, Settings settings, Consumer<String> progress) {
        this.game = game;
        this.model = model;
        this.settings = settings;
        this.progress = progress;
    }

    /** Writes the model's file in the folder after each epoch, and returns its path. */
    public Path train(List<SampleFile> files, Path folder) throws IOException {
        Files.createDirectories(folder);
        Path output = folder.resolve(model.fileName());
        if (model instanceof LinearModel linear) {
            train(new LinearLearner(linear), files, output);
        } else {
            train(new NetworkLearner((NetworkModel) model, new SplittableRandom(0)), files, output);
        }
        return output;
    }

    private <F> void train(Learner<F> learner, List<SampleFile> files, Path output) throws IOException {
        Dataset<F> data = Dataset.read(files, game, model, learner::encode, settings);
        progress.accept(
                data.training().size() + " positions, and " + data.heldOut().size() + " held out; the results fit "
                        + data.fit().centipointsPerLogit() + " centipoints per logit");
        Path checkpoint = output.resolveSibling(model.fileName() + ".checkpoint");
        long run = Objects.hash(settings.toString(), data.training().size(), Arrays.hashCode(learner.parameters()));
        Adam adam = new Adam(learner.parameters());
        int done = adam.resume(checkpoint, run);
        report(done, learner, data);
        for (int epoch = done + 1; epoch <= settings.epochs(); epoch++) {
            runEpoch(epoch, learner, adam, data.training());
            replace(output, learner.export());
            replace(checkpoint, adam.checkpoint(run, epoch));
            report(epoch, learner, data);
        }
        Files.deleteIfExists(checkpoint);
    }

    private <F> void runEpoch(int epoch, Learner<F> learner, Adam adam, List<Example<F>> examples) {
        List<Example<F>> shuffled = new ArrayList<>(examples);
        Collections.shuffle(shuffled, new Random(epoch));
        SplittableRandom random = new SplittableRandom(epoch);
        double cosine = (1 + Math.cos(Math.PI * (epoch - 1) / Math.max(1, settings.epochs() - 1))) / 2;
        double pace = FINAL_RATE_SHARE + (1 - FINAL_RATE_SHARE) * cosine;
        double scale = game.centipointsPerLogit();
        float[] gradient = new float[learner.parameters().length];
        for (int start = 0; start < shuffled.size(); start += BATCH) {
            for (Example<F> example : shuffled.subList(start, Math.min(shuffled.size(), start + BATCH))) {
                double chance = ScoreScale.chance(learner.predict(example.features(), random), scale);
                double slope = (chance - example.chance()) * chance * (1 - chance) / scale;
                learner.addGradient(example.features(), (float) slope, gradient);
            }
            adam.step(gradient, pace * settings.rate() * learner.learningRate());
            learner.regularise((float) (pace * settings.decay()));
        }
    }

    private <F> void report(int epoch, Learner<F> learner, Dataset<F> data) {
        int stride = Math.max(1, data.training().size() / data.heldOut().size());
        progress.accept(String.format(
                Locale.ROOT,
                "epoch %d of %d: loss %.6f, held out %.6f",
                epoch,
                settings.epochs(),
                loss(learner, data.training(), stride),
                loss(learner, data.heldOut(), 1)));
    }

    private <F> double loss(Learner<F> learner, List<Example<F>> examples, int stride) {
        SplittableRandom random = new SplittableRandom(0);
        double sum = 0;
        int count = 0;
        for (int i = 0; i < examples.size(); i += stride, count++) {
            Example<F> example = examples.get(i);
            double chance = ScoreScale.chance(learner.predict(example.features(), random), game.centipointsPerLogit());
            sum += (chance - example.chance()) * (chance - example.chance());
        }
        return sum / count;
    }

    private static void replace(Path file, byte[] content) throws IOException {
        Path partial = file.resolveSibling(file.getFileName() + ".part");
        Files.write(partial, content);
        Files.move(partial, file, StandardCopyOption.ATOMIC_MOVE);
    }
}
