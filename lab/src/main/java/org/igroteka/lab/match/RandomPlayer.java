package org.igroteka.lab.match;

import java.util.SplittableRandom;
import org.igroteka.core.GameRecord;
import org.igroteka.lab.RandomTurns;
import org.igroteka.protocols.client.MoveRequest;
import org.igroteka.protocols.client.Player;

/** Picks each action at random. */
final class RandomPlayer implements Player {
    private SplittableRandom random = new SplittableRandom(0);

    @Override
    public void newGame(GameRecord opening, long seed) {
        random = new SplittableRandom(seed);
    }

    @Override
    public String choose(GameRecord game, MoveRequest request) {
        return RandomTurns.from(game.position(), random).notation();
    }

    @Override
    public void close() {}
}
