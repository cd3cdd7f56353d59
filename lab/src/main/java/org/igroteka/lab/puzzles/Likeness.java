package org.igroteka.lab.puzzles;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.igroteka.core.Game;
import org.igroteka.core.Position;
import org.igroteka.core.spi.ForcedWins;
import org.igroteka.core.spi.Move;
import org.igroteka.core.spi.Presenter;
import org.igroteka.core.spi.Prover;
import org.igroteka.core.spi.Puzzle;
import org.igroteka.core.spi.PuzzleProof;

/**
 * Tells near twins in any game, by the moves that each side has before and after the first turn of the solution.
 *
 * @param shape how many moves each piece has, which no shift, turn or mirror of the board changes
 * @param moves the two ends of each move
 */
record Likeness(List<List<Long>> shape, Set<String> moves) {
    private static final double MOST_OVERLAP = 0.5;

    static Likeness of(Puzzle puzzle, Game game, Presenter presenter, Prover prover) {
        Position start = puzzle.start(game);
        Position next = ForcedWins.after(
                start, PuzzleProof.of(puzzle, prover).key(start).orElseThrow());
        List<Move> attacks = presenter.moves(start);
        List<Move> answers = presenter.moves(next);
        Set<String> moves = new HashSet<>();
        attacks.forEach(move -> moves.add("attack " + move.from() + " " + move.to()));
        answers.forEach(move -> moves.add("answer " + move.from() + " " + move.to()));
        return new Likeness(List.of(mobility(attacks), mobility(answers)), moves);
    }

    private static List<Long> mobility(List<Move> moves) {
        return moves.stream()
                .collect(Collectors.groupingBy(move -> String.valueOf(move.from()), Collectors.counting()))
                .values()
                .stream()
                .sorted()
                .toList();
    }

    boolean isTwinOf(Likeness other) {
        long shared = moves.stream().filter(other.moves::contains).count();
        return shape.equals(other.shape) || shared > MOST_OVERLAP * (moves.size() + other.moves.size() - shared);
    }
}
