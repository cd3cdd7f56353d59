package org.igroteka.testkit;

import java.util.List;
import java.util.Random;
import org.igroteka.core.Action;
import org.igroteka.core.GameRecord;
import org.igroteka.core.Ruleset;

/** Seeded games of random legal actions. */
public final class RandomGames {
    private RandomGames() {}

    /** Plays until the game ends or has this many actions, which may be in the middle of a turn. */
    public static GameRecord play(Ruleset ruleset, long seed, int actions) {
        Random random = new Random(seed);
        GameRecord game = GameRecord.from(ruleset.start());
        while (game.size() < actions && game.outcome().isEmpty()) {
            game = step(game, random);
        }
        return game;
    }

    /** Plays random actions to the end of the present turn. */
    public static GameRecord turn(GameRecord game, Random random) {
        GameRecord after = step(game, random);
        return after.position().isTurnStart() ? after : turn(after, random);
    }

    public static GameRecord step(GameRecord game, Random random) {
        List<Action> legal = game.legalActions();
        return game.play(legal.get(random.nextInt(legal.size())));
    }
}
