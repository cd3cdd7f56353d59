package org.igroteka.lab;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.igroteka.core.Action;
import org.igroteka.core.Position;
import org.igroteka.core.Turn;

/** Whole turns of random legal actions, for openings and the random mover. */
public final class RandomTurns {
    private RandomTurns() {}

    public static Turn from(Position start, SplittableRandom random) {
        List<Action> actions = new ArrayList<>();
        Position position = start;
        do {
            List<Action> legal = position.legalActions();
            Action action = legal.get(random.nextInt(legal.size()));
            actions.add(action);
            position = position.play(action);
        } while (!position.isTurnStart());
        return new Turn(actions);
    }
}
