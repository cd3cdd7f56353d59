package org.igroteka.lab.train;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.igroteka.core.GameRecord;
import org.igroteka.core.InputException;
import org.igroteka.core.Position;
import org.igroteka.core.Side;
import org.igroteka.core.Turn;
import org.igroteka.core.engine.Score;
import org.igroteka.core.spi.HostedGame;
import org.igroteka.lab.selfplay.Sample;
import org.igroteka.lab.selfplay.SampleFile;
import org.igroteka.search.model.Model;

/** Self-play as examples. Whole games are held out, since neighbouring positions are too alike to test on. */
record Dataset<F>(List<Example<F>> training, List<Example<F>> heldOut, ChanceFit fit) {
    private static final int HOLD_OUT_ONE_IN = 19;
    /** A forced result this near is the search's work, and would teach the evaluation nothing. */
    private static final int TACTICAL_TURNS = 2;

    static <F> Dataset<F> read(
            List<SampleFile> files,
            HostedGame game,
            Model model,
            Function<Position, F> encode,
            Trainer.Settings settings)
            throws IOException {
        Dataset<F> data = new Dataset<>(new ArrayList<>(), new ArrayList<>(), new ChanceFit());
        for (SampleFile file : files) {
            List<Sample> turns = new ArrayList<>();
            file.forEach(sample -> {
                if (!turns.isEmpty() && turns.get(0).game() != sample.game()) {
                    data.addGame(turns, game, model, encode, settings);
                    turns.clear();
                }
                turns.add(sample);
            });
            data.addGame(turns, game, model, encode, settings);
        }
        if (data.training.isEmpty() || data.heldOut.isEmpty()) {
            throw new InputException("too-few-games", "there are too few self-play games to train on");
        }
        return data;
    }

    /** Goes backwards, so that each search's verdict can be blended with those that came after it: TD(lambda). */
    private void addGame(
            List<Sample> turns, HostedGame game, Model model, Function<Position, F> encode, Trainer.Settings settings) {
        double forFirstSide = 0;
        for (int i = turns.size() - 1; i >= 0; i--) {
            Sample sample = turns.get(i);
            Position position = sample.parsePosition(game);
            boolean first = position.toAct() == Side.FIRST;
            double later = first ? forFirstSide : 1 - forFirstSide;
            double chance =
                    blend(game.winningChance(sample.score()), later, i == turns.size() - 1 ? 0 : settings.hindsight());
            forFirstSide = first ? chance : 1 - chance;
            if (sample.score() instanceof Score.Estimate estimate) {
                fit.add(estimate.centipoints(), sample.result());
            }
            if (!isTactical(sample.score()) && model.isQuiet(position, bestTurn(sample, position))) {
                float target = (float) blend(chance, sample.result(), settings.resultShare());
                (sample.game() % HOLD_OUT_ONE_IN == 0 ? heldOut : training)
                        .add(new Example<>(encode.apply(position), target));
            }
        }
    }

    private static Turn bestTurn(Sample sample, Position position) {
        return GameRecord.from(position).play(sample.bestTurn()).turns().get(0);
    }

    private static boolean isTactical(Score score) {
        return (score instanceof Score.ForcedWin win && win.turns() <= TACTICAL_TURNS)
                || (score instanceof Score.ForcedLoss loss && loss.turns() < TACTICAL_TURNS);
    }

    private static double blend(double value, double other, double otherShare) {
        return (1 - otherShare) * value + otherShare * other;
    }
}
