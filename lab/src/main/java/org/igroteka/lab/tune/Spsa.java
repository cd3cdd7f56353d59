package org.igroteka.lab.tune;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.igroteka.core.InputException;
import org.igroteka.lab.SafeFiles;
import org.igroteka.lab.Workers;
import org.igroteka.search.model.Margin;

/**
 * Simultaneous perturbation stochastic approximation. For each pair of games every margin goes a step up or down at random
 * for one engine, and the opposite way for the other. All then move a little towards the winner's.
 */
public final class Spsa {
    /** Over the square root of the pairs, this lets chance alone move a margin by about half a step in a whole run. */
    private static final double RATE = 0.45;

    private static final int REPORTS = 20;

    /** Plays one pair of games. */
    public interface Contest {
        /** The wins less the losses of the engine with the first values. */
        int lead(int[] one, int[] other, int pair);
    }

    private final List<? extends Margin> margins;
    private final int pairs;
    private final Path checkpoint;
    private final Consumer<String> progress;
    private final double[] values;
    private int begun;
    private int finished;

    public Spsa(List<? extends Margin> margins, int pairs, Path checkpoint, Consumer<String> progress) {
        this.margins = margins;
        this.pairs = pairs;
        this.checkpoint = checkpoint;
        this.progress = progress;
        this.values = margins.stream().mapToDouble(Margin::value).toArray();
    }

    /** Plays the pairs that the checkpoint lacks, and returns the tuned values. */
    public int[] run(Contest contest, int threads) throws IOException {
        RandomAccessFile lock = SafeFiles.openAlone(Path.of(checkpoint + ".lock"));
        try (lock;
                Workers workers = new Workers(threads)) {
            resume();
            workers.runOnEach(worker -> {
                for (int pair = takePair(); pair < pairs; pair = takePair()) {
                    int[] signs = new SplittableRandom(pair)
                            .ints(values.length, 0, 2)
                            .map(bit -> 2 * bit - 1)
                            .toArray();
                    learn(signs, contest.lead(moved(signs, 1), moved(signs, -1), pair));
                }
            });
        }
        return moved(new int[values.length], 0);
    }

    /** Each margin's name and value. */
    public static List<String> describe(List<? extends Margin> margins, int[] values) {
        return IntStream.range(0, values.length)
                .mapToObj(i -> margins.get(i).name() + " " + values[i])
                .toList();
    }

    private synchronized int takePair() {
        return begun++;
    }

    private synchronized int[] moved(int[] signs, int way) {
        return IntStream.range(0, values.length)
                .map(i -> (int) Math.max(
                        1,
                        Math.round(values[i] + way * signs[i] * margins.get(i).step())))
                .toArray();
    }

    /** The steps start at three times their final size. */
    private synchronized void learn(int[] signs, int lead) {
        double rate = RATE / Math.sqrt(pairs) * (1.5 - (double) finished / pairs);
        for (int i = 0; i < values.length; i++) {
            values[i] = Math.max(
                    1, values[i] + rate * lead * signs[i] * margins.get(i).step());
        }
        finished++;
        try {
            SafeFiles.replace(checkpoint, header() + "\n" + finished + "\n" + text(values) + "\n");
        } catch (IOException e) {
            throw new UncheckedIOException("cannot write " + checkpoint + ": " + e.getMessage(), e);
        }
        if (finished % Math.max(1, pairs / REPORTS) == 0) {
            progress.accept(
                    finished + " of " + pairs + " pairs: " + String.join(", ", describe(margins, moved(signs, 0))));
        }
    }

    private String header() {
        return "from " + String.join(", ", describe(margins, Margin.valuesOf(margins)));
    }

    private static String text(double[] numbers) {
        return Arrays.stream(numbers).mapToObj(Double::toString).collect(Collectors.joining(" "));
    }

    private void resume() throws IOException {
        if (!Files.exists(checkpoint)) {
            return;
        }
        List<String> lines = Files.readAllLines(checkpoint);
        if (lines.size() != 3 || !lines.get(0).equals(header())) {
            throw notOurs();
        }
        try {
            finished = Integer.parseInt(lines.get(1));
            String[] saved = lines.get(2).split(" ", -1);
            Arrays.setAll(values, i -> Double.parseDouble(i < saved.length ? saved[i] : ""));
        } catch (NumberFormatException e) {
            throw notOurs();
        }
        begun = finished;
    }

    private InputException notOurs() {
        return new InputException(
                "bad-checkpoint",
                checkpoint + " is not from a run on these margins; delete it, or name another folder");
    }
}
