package org.igroteka.lab.puzzles;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.IntPredicate;
import org.igroteka.core.Action;
import org.igroteka.core.Position;
import org.igroteka.core.Side;
import org.igroteka.core.engine.Score;
import org.igroteka.core.spi.ForcedWins;
import org.igroteka.core.spi.Prover;
import org.igroteka.core.spi.Puzzle;
import org.igroteka.core.spi.PuzzleProof;
import org.igroteka.lab.RandomTurns;
import org.igroteka.lab.selfplay.Sample;
import org.igroteka.lab.selfplay.SavedGame;

/** Looks for at most one position, in a game or one turn off it, where most turns lose by force, and a few hold. */
record DefenceFinder(Prover prover) {
    /** The length of the threat sought in successive games, so that a set has some of each. */
    private static final List<Integer> LENGTHS = List.of(2, 1, 2);
    /** The attacker's lead at which a defence would only put off the end. */
    private static final int HOPELESS_CENTIPOINTS = 500;

    private static final int FORKS_FOR_THREATS_IN_ONE = 30;
    private static final int FORKS_FOR_LONGER_THREATS = 4;

    private static final int RANDOM_TRIES = 12;
    /** Besides one at any time, so many random turns may include one that holds. */
    private static final int TRIES_PER_HOLD = 3;
    /** In one game, a side whose proofs keep running out of nodes is left. */
    private static final int MOST_GIVEN_UP = 2;

    Optional<Puzzle> search(SavedGame game) {
        List<Position> played = positions(game, score -> score > -HOPELESS_CENTIPOINTS);
        int sought = LENGTHS.get(Math.floorMod(game.number(), LENGTHS.size()));
        for (int turns = sought; turns >= 1; turns--) {
            Optional<Puzzle> found = firstIn(played, turns);
            found = found.isPresent() ? found : firstIn(sidelines(game, turns), turns);
            if (found.isPresent()) {
                return found;
            }
        }
        return Optional.empty();
    }

    private static List<Position> positions(SavedGame game, IntPredicate centipoints) {
        return game.samples().stream()
                .filter(sample ->
                        sample.score() instanceof Score.Estimate score && centipoints.test(score.centipoints()))
                .map(Sample::position)
                .toList();
    }

    /** Where the one-action turns of some of a game's positions lead. An engine seldom makes a threat that can be met. */
    private static List<Position> sidelines(SavedGame game, int turns) {
        List<Position> forks = new ArrayList<>(positions(game, score -> score < HOPELESS_CENTIPOINTS));
        Collections.shuffle(forks, new Random(game.number()));
        return forks.stream()
                .limit(turns == 1 ? FORKS_FOR_THREATS_IN_ONE : FORKS_FOR_LONGER_THREATS)
                .flatMap(fork -> fork.legalActions().stream().map(fork::play))
                .filter(next -> next.isTurnStart() && next.outcome().isEmpty())
                .toList();
    }

    private Optional<Puzzle> firstIn(List<Position> positions, int turns) {
        List<Side> givenUp = new ArrayList<>();
        for (Position position : positions) {
            if (Collections.frequency(givenUp, position.toAct()) == MOST_GIVEN_UP) {
                continue;
            }
            try {
                Optional<Puzzle> found = attempt(position, turns);
                if (found.isPresent()) {
                    return found;
                }
            } catch (Prover.GaveUp e) {
                givenUp.add(position.toAct());
            }
        }
        return Optional.empty();
    }

    private Optional<Puzzle> attempt(Position position, int turns) {
        if (!isThreatened(position, turns)
                || (turns > 1 && isThreatened(position, turns - 1))
                || prover.winningTurn(position, 1).isPresent()
                || against(turns + 1).key(position).isEmpty()) {
            return Optional.empty();
        }
        return new Grader(against(turns)).grade(position).filter(puzzle -> noneOnlyDelays(position, turns));
    }

    /** A quick sieve, which most positions fail at the second try. */
    private boolean isThreatened(Position position, int turns) {
        SplittableRandom random = new SplittableRandom(position.text().hashCode());
        int held = 0;
        for (int i = 0; i < RANDOM_TRIES; i++) {
            Position next = ForcedWins.after(position, RandomTurns.from(position, random));
            held += against(turns).isOnCourse(position.toAct(), next) ? 1 : 0;
            if (held > 1 + i / TRIES_PER_HOLD) {
                return false;
            }
        }
        return true;
    }

    /** A player must not be praised for a one-action turn, such as a spite check, that loses just one turn later. */
    private boolean noneOnlyDelays(Position position, int turns) {
        for (Action action : position.legalActions()) {
            if (position.play(action).isTurnStart()
                    && against(turns).isRight(position, action)
                    && !against(turns + 1).isRight(position, action)) {
                return false;
            }
        }
        return true;
    }

    private PuzzleProof against(int turns) {
        return new PuzzleProof(prover, Puzzle.Aim.DEFEND, turns);
    }
}
