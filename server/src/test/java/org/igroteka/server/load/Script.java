package org.igroteka.server.load;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.igroteka.core.Action;
import org.igroteka.core.GameRecord;
import org.igroteka.core.Position;
import org.igroteka.core.Side;
import org.igroteka.server.Fixtures;
import org.igroteka.testkit.RandomGames;

/** A start and the random actions that follow it, none of which ends the game. */
record Script(String ruleset, String position, List<Step> steps) {
    record Step(Side side, String action) {}

    /** A seeded game of at least this many actions that is still in play. */
    static GameRecord play(String ruleset, int actions, Random random) {
        GameRecord game = GameRecord.from(Fixtures.GAMES.ruleset(ruleset).start());
        while (game.size() < actions) {
            GameRecord next = RandomGames.step(game, random);
            game = next.outcome().isEmpty() ? next : game.undoTurn();
        }
        return game;
    }

    /** The part of a game after its first actions. */
    static Script from(GameRecord game, int skipped) {
        List<Position> positions = game.positions();
        List<Action> actions = game.actions();
        List<Step> steps = IntStream.range(skipped, game.size())
                .mapToObj(i -> new Step(positions.get(i).toAct(), actions.get(i).notation()))
                .toList();
        return new Script(game.start().ruleset().id(), positions.get(skipped).text(), steps);
    }
}
