package org.igroteka.lab.train;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.igroteka.core.GameRecord;
import org.igroteka.core.InputException;
import org.igroteka.core.Position;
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
            List<SampleFile> files, HostedGame game, Model model, Function<Position, F> encode, double resultShare)
            throws IOException {
        Dataset<F> data = new Dataset<>(new ArrayList<>(), new ArrayList<>(), new ChanceFit());
        for (SampleFile file : files) {
            file.forEach(sample -> {
                if (sample.score() instanceof Score.Estimate estimate) {
                    data.fit.add(estimate.centipoints(), sample.result());
                }
                if (isTactical(sample.score())) {
                    return;
                }
                Position position = sample.parsePosition(game);
                if (model.isQuiet(
                        position,
                        GameRecord.from(position)
                                .play(sample.bestTurn())
                                .turns()
                                .get(0))) {
                    (sample.game() % HOLD_OUT_ONE_IN == 0 ? data.heldOut : data.training)
                            .add(new Example<>(encode.apply(position), target(sample, game, resultShare)));
                }
            });
        }
        if (data.training.isEmpty() || data.heldOut.isEmpty()) {
            throw new InputException("too-few-games", "there are too few self-play games to train on");
        }
        return data;
    }

    private static boolean isTactical(Score score) {
        return (score instanceof Score.ForcedWin win && win.turns() <= TACTICAL_TURNS)
                || (score instanceof Score.ForcedLoss loss && loss.turns() < TACTICAL_TURNS);
    }

    private static float target(Sample sample, HostedGame game, double resultShare) {
        return (float) (resultShare * sample.result() + (1 - resultShare) * game.winningChance(sample.score()));
    }
}
