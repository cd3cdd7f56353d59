package org.igroteka.lab.match;

import java.util.SplittableRandom;
import org.igroteka.core.GameRecord;
import org.igroteka.core.InputException;
import org.igroteka.core.Position;
import org.igroteka.lab.RandomTurns;

/**
 * The openings of a match: random legal turns from a start, the same for a seed on every run.
 *
 * @param turns how many random turns, counting both sides'
 */
public record Openings(GameRecord start, int turns, long seed) {
    private static final int ATTEMPTS = 1_000;
    private static final long SEED_SPACING = 1_000_003;

    public Openings {
        if (start.outcome().isPresent()) {
            throw new InputException("game-over", "the game is already over in the start position");
        }
        if (!start.position().isTurnStart()) {
            throw new InputException("turn-unfinished", "the start position is in the middle of a turn");
        }
    }

    /** The opening of a game, counted from 0. Games 0 and 1 share one, and so on. */
    GameRecord of(int game) {
        SplittableRandom random = new SplittableRandom(seed * SEED_SPACING + game / 2);
        for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
            GameRecord opening = start;
            for (int turn = 0; turn < turns && opening.outcome().isEmpty(); turn++) {
                opening = opening.play(RandomTurns.from(opening.position(), random));
            }
            if (turns == 0 || isUndecided(opening)) {
                return opening;
            }
        }
        throw new InputException(
                "no-opening", "no opening of " + turns + " random turns leaves the game undecided; ask for fewer");
    }

    /** A seed for one engine's own choices in one game. */
    long seedFor(int game, int entrant) {
        return new SplittableRandom(~(seed * SEED_SPACING + 2L * game + entrant)).nextLong();
    }

    private static boolean isUndecided(GameRecord opening) {
        Position position = opening.position();
        return opening.outcome().isEmpty()
                && position.legalActions().stream()
                        .flatMap(action -> position.play(action).outcome().stream())
                        .noneMatch(outcome -> outcome.isWinFor(position.toAct()));
    }
}
