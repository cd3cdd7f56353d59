package org.igroteka.lab.puzzles;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.igroteka.core.Position;
import org.igroteka.core.engine.Score;
import org.igroteka.core.spi.ForcedWins;
import org.igroteka.core.spi.Move;
import org.igroteka.core.spi.Presenter;
import org.igroteka.core.spi.Prover;
import org.igroteka.core.spi.Puzzle;
import org.igroteka.core.spi.PuzzleProof;
import org.igroteka.lab.selfplay.Sample;
import org.igroteka.lab.selfplay.SavedGame;

/** Looks for at most one forced win near the end of a won game. */
record WinFinder(Presenter presenter, ForcedWins wins) {
    /** The length of win sought in successive games, so that a set has some of each. */
    private static final List<Integer> LENGTHS = List.of(2, 3, 1, 2, 3, 4, 2, 3);
    /** How many of the loser's last turns show whether it was still in the fight. */
    private static final int LAST_TURNS = 6;
    /** With fewer pieces that can move, the win is only mopping up. */
    private static final int FEWEST_DEFENDERS = 3;

    Optional<Puzzle> search(SavedGame game) {
        List<Sample> samples = game.samples();
        List<Sample> winner =
                samples.stream().filter(sample -> sample.result() == 1).toList();
        List<Sample> loser =
                samples.stream().filter(sample -> sample.result() == 0).toList();
        if (winner.isEmpty() || !isStillFighting(loser)) {
            return Optional.empty();
        }
        int sought = LENGTHS.get(Math.floorMod(game.number(), LENGTHS.size()));
        return attempt(winner, sought).or(() -> sought > 1 ? attempt(winner, sought - 1) : Optional.empty());
    }

    private boolean isStillFighting(List<Sample> loser) {
        return loser.subList(Math.max(0, loser.size() - LAST_TURNS), loser.size()).stream()
                .map(sample -> presenter.moves(sample.position()))
                .anyMatch(moves -> moves.stream().map(Move::from).distinct().count() >= FEWEST_DEFENDERS);
    }

    /** Tries where the engine first saw a win of this length, or else so many turns before the end. */
    private Optional<Puzzle> attempt(List<Sample> winner, int turns) {
        Position position = winner.stream()
                .filter(sample -> sample.score().equals(new Score.ForcedWin(turns)))
                .findFirst()
                .orElse(winner.get(Math.max(0, winner.size() - turns)))
                .position();
        try {
            OptionalInt length = wins.length(position, turns);
            return length.isPresent()
                    ? new Grader(new PuzzleProof(wins.prover(), Puzzle.Aim.WIN, length.getAsInt())).grade(position)
                    : Optional.empty();
        } catch (Prover.GaveUp e) {
            return Optional.empty();
        }
    }
}
