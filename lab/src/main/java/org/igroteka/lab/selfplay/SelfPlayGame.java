package org.igroteka.lab.selfplay;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import org.igroteka.core.GameRecord;
import org.igroteka.core.Outcome;
import org.igroteka.core.Position;
import org.igroteka.core.Ruleset;
import org.igroteka.core.Side;
import org.igroteka.core.engine.Analysis;
import org.igroteka.core.engine.Engine;
import org.igroteka.core.engine.Limits;
import org.igroteka.lab.RandomTurns;

/** One game of an engine against itself, which its number and the settings decide wholly. */
final class SelfPlayGame {
    private record Searched(Position position, Analysis analysis) {}

    private SelfPlayGame() {}

    static List<Sample> play(int number, SelfPlay.Settings settings, Engine engine) {
        SplittableRandom random = new SplittableRandom(settings.seed() * 1_000_003 + number);
        Ruleset ruleset = settings.rulesets().get(number % settings.rulesets().size());
        // An odd and an even number of random turns, so that each side gets to search first.
        GameRecord game = randomOpening(ruleset, settings.randomTurns() + random.nextInt(2), random);
        Limits limits = Limits.none().withNodes(settings.nodes());
        List<Searched> searched = new ArrayList<>();
        engine.reset();
        while (game.outcome().isEmpty() && searched.size() < settings.maxTurns()) {
            Analysis analysis = engine.search(game, limits);
            if (analysis.depth() > 0) {
                searched.add(new Searched(game.position(), analysis));
            }
            game = game.play(analysis.bestTurn());
        }
        Optional<Outcome> outcome = game.outcome();
        return searched.stream()
                .map(turn -> new Sample(
                        number,
                        ruleset.id(),
                        turn.position().text(),
                        turn.analysis().bestTurn().notation(),
                        turn.analysis().score(),
                        result(outcome, turn.position().toAct())))
                .toList();
    }

    private static GameRecord randomOpening(Ruleset ruleset, int turns, SplittableRandom random) {
        GameRecord game = GameRecord.from(ruleset.start());
        for (int played = 0; played < turns; played++) {
            GameRecord next = game.play(RandomTurns.from(game.position(), random));
            if (next.outcome().isPresent()) {
                break;
            }
            game = next;
        }
        return game;
    }

    private static double result(Optional<Outcome> outcome, Side side) {
        return outcome.orElse(null) instanceof Outcome.Win win ? (win.winner() == side ? 1 : 0) : 0.5;
    }
}
