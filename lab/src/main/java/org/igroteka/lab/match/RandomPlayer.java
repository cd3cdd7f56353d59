package org.igroteka.lab.match;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.igroteka.core.Action;
import org.igroteka.core.GameRecord;
import org.igroteka.core.Position;
import org.igroteka.core.Turn;
import org.igroteka.protocols.client.MoveRequest;
import org.igroteka.protocols.client.Player;

/** Picks each action at random. */
final class RandomPlayer implements Player {
    private SplittableRandom random = new SplittableRandom(0);

    static Turn randomTurn(Position start, SplittableRandom random) {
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

    @Override
    public void newGame(GameRecord opening, long seed) {
        random = new SplittableRandom(seed);
    }

    @Override
    public String choose(GameRecord game, MoveRequest request) {
        return randomTurn(game.position(), random).notation();
    }

    @Override
    public void close() {}
}
