package org.igroteka.lab.train;

import java.util.ArrayList;
import java.util.List;
import org.igroteka.core.Position;
import org.igroteka.core.Side;
import org.igroteka.core.engine.Score;
import org.igroteka.core.spi.ScoreScale;
import org.igroteka.lab.selfplay.Sample;
import org.igroteka.search.model.NetworkModel;
import org.igroteka.search.network.Network;

/** Turns self-play games into examples. One thread uses a labeller. */
record Labeller(NetworkModel model, ScoreScale scale, Trainer.Settings settings) {
    /** A forced result this near is the search's work, and would teach the evaluation nothing. */
    private static final int TACTICAL_TURNS = 2;

    /** Goes backwards, so that each search's verdict can be blended with those that came after it: TD(λ). */
    List<Example> examplesOf(List<Sample> game) {
        List<Example> examples = new ArrayList<>();
        double forFirstSide = 0;
        for (int i = game.size() - 1; i >= 0; i--) {
            Sample sample = game.get(i);
            boolean first = sample.position().toAct() == Side.FIRST;
            double later = first ? forFirstSide : 1 - forFirstSide;
            double lambda = i == game.size() - 1 ? 0 : settings.lambda();
            double chance = blend(scale.winningChance(sample.score()), later, lambda);
            forFirstSide = first ? chance : 1 - chance;
            if (!isTactical(sample.score()) && model.isQuiet(sample.position(), sample.bestTurn())) {
                float target = (float) blend(chance, sample.result(), settings.resultShare());
                examples.add(new Example(encode(sample.position()), model.baseline(sample.position()), target));
            }
        }
        return examples;
    }

    private char[] encode(Position position) {
        StringBuilder inputs = new StringBuilder();
        model.activeInputs(position, input -> inputs.append((char) Network.paired(input, model.inputs())));
        return inputs.toString().toCharArray();
    }

    private static boolean isTactical(Score score) {
        return (score instanceof Score.ForcedWin win && win.turns() <= TACTICAL_TURNS)
                || (score instanceof Score.ForcedLoss loss && loss.turns() < TACTICAL_TURNS);
    }

    private static double blend(double value, double other, double otherShare) {
        return (1 - otherShare) * value + otherShare * other;
    }
}
