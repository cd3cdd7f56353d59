package org.igroteka.lab.train;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.igroteka.core.Game;
import org.igroteka.core.InputException;
import org.igroteka.core.engine.Score;
import org.igroteka.lab.Workers;
import org.igroteka.lab.selfplay.Sample;
import org.igroteka.lab.selfplay.SavedGame;
import org.igroteka.lab.selfplay.SelfPlayFile;

/** Self-play as examples. Whole games are held out, since neighbouring positions are too alike to test on. */
final class Dataset implements AutoCloseable {
    private static final int HOLD_OUT_ONE_IN = 19;
    /** Some 40 MB in memory. */
    private static final int EXAMPLES_PER_SHARD = 100_000;

    private static final int GAMES_AT_ONCE = 128;

    final Shards training;
    final Shards heldOut;
    final ChanceFit fit = new ChanceFit();

    private final List<SavedGame> waiting = new ArrayList<>();

    /** The shards' names begin with this path. */
    Dataset(Path stem, long positions) throws IOException {
        int shards = (int) (positions / EXAMPLES_PER_SHARD) + 1;
        training = new Shards(Path.of(stem + "-training"), shards);
        heldOut = new Shards(Path.of(stem + "-held-out"), shards / HOLD_OUT_ONE_IN + 1);
    }

    /** Each worker has the labeller with its number. */
    void read(List<SelfPlayFile> files, Game game, Workers workers, List<Labeller> labellers) throws IOException {
        for (SelfPlayFile file : files) {
            file.forEach(game, saved -> {
                waiting.add(saved);
                if (waiting.size() == GAMES_AT_ONCE) {
                    addWaiting(workers, labellers);
                }
            });
        }
        addWaiting(workers, labellers);
        if (training.size() == 0 || heldOut.size() == 0) {
            throw new InputException("too-few-games", "there are too few self-play games to train on");
        }
    }

    private record Labelled(List<Sample> samples, List<Example> examples) {}

    private void addWaiting(Workers workers, List<Labeller> labellers) {
        Labelled[] games = new Labelled[waiting.size()];
        workers.runOnEach(worker -> {
            for (int i = worker; i < games.length; i += workers.count()) {
                List<Sample> samples = waiting.get(i).samples();
                games[i] = new Labelled(samples, labellers.get(worker).examplesOf(samples));
            }
        });
        try {
            for (int i = 0; i < games.length; i++) {
                add(games[i], waiting.get(i).number() % HOLD_OUT_ONE_IN == 0 ? heldOut : training);
            }
        } catch (IOException e) {
            throw new UncheckedIOException("cannot write the examples: " + e.getMessage(), e);
        }
        waiting.clear();
    }

    private void add(Labelled game, Shards shards) throws IOException {
        for (Sample sample : game.samples()) {
            if (sample.score() instanceof Score.Estimate estimate) {
                fit.add(estimate.centipoints(), sample.result());
            }
        }
        for (Example example : game.examples()) {
            shards.add(example);
        }
    }

    @Override
    public void close() throws IOException {
        training.close();
        heldOut.close();
    }
}
