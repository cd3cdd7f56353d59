package org.igroteka.lab.puzzles;

import java.util.List;
import java.util.Optional;
import org.igroteka.core.Action;
import org.igroteka.core.Position;
import org.igroteka.core.Turn;
import org.igroteka.core.spi.Puzzle;
import org.igroteka.core.spi.PuzzleProof;

/**
 * Rates a puzzle by what makes one hard to see: its length, how few of the first turns are right, and how many answers
 * the first turn leaves, since a forcing turn is tried first. The weights are a judgement, not a fit to players.
 */
record Grader(PuzzleProof proof) {
    private static final int BASE_RATING = 300;
    private static final int PER_FURTHER_TURN = 280;
    private static final int PER_BIT_OF_SURPRISE = 70;
    private static final int PER_BIT_OF_ANSWERS = 40;
    private static final int RATING_STEP = 10;
    /** Once a turn of several actions has its aim, the rest of it is easier to find. */
    private static final double LATER_ACTION_WEIGHT = 0.4;
    /** Where more than one random turn in eight is right, there is nothing to find. */
    private static final double LEAST_SURPRISE = 3;
    /** A defender must first see the threat, so one in four will do. */
    private static final double LEAST_SURPRISE_OF_DEFENCE = 2;

    /** The puzzle in a position where the aim can be met, unless it is too plain to be one. */
    Optional<Puzzle> grade(Position position) {
        Turn key = proof.key(position).orElseThrow();
        double surprise = 0;
        Position now = position;
        for (Action action : key.actions()) {
            double bits = bits(now.legalActions().size())
                    - bits(proof.rightActions(now).size());
            surprise += now.isTurnStart() ? bits : LATER_ACTION_WEIGHT * bits;
            now = now.play(action);
        }
        if (surprise < (proof.aim() == Puzzle.Aim.WIN ? LEAST_SURPRISE : LEAST_SURPRISE_OF_DEFENCE)) {
            return Optional.empty();
        }
        double rating = BASE_RATING
                + PER_FURTHER_TURN * (proof.turns() - 1)
                + PER_BIT_OF_SURPRISE * surprise
                + PER_BIT_OF_ANSWERS * bits(now.legalActions().size());
        int rounded = (int) Math.round(rating / RATING_STEP) * RATING_STEP;
        return Optional.of(
                new Puzzle(rounded, proof.turns(), position.ruleset().id(), position.text(), proof.aim(), List.of()));
    }

    private static double bits(int choices) {
        return Math.log(Math.max(1, choices)) / Math.log(2);
    }
}
