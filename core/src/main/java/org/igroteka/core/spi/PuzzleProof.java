package org.igroteka.core.spi;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.igroteka.core.Action;
import org.igroteka.core.Outcome;
import org.igroteka.core.Position;
import org.igroteka.core.Side;
import org.igroteka.core.Turn;

/** Which turns force, or stop, a win within so many turns. Any method may throw {@link Prover.GaveUp}. */
public record PuzzleProof(Prover prover, Puzzle.Aim aim, int turns) {
    private static final int LONG_WIN = 3;

    public static PuzzleProof of(Puzzle puzzle, Prover prover) {
        return new PuzzleProof(prover, puzzle.aim(), puzzle.turns());
    }

    /** A turn with which the side to act meets the aim. */
    public Optional<Turn> key(Position position) {
        return aim == Puzzle.Aim.WIN ? prover.winningTurn(position, turns) : prover.defence(position, turns);
    }

    /** Whether a side that has just acted, for its whole turn or a part, meets the aim. */
    public boolean isOnCourse(Side solver, Position position) {
        if (aim == Puzzle.Aim.WIN) {
            return new ForcedWins(prover).isOnCourse(solver, position, turns);
        }
        Optional<Outcome> outcome = position.outcome();
        if (outcome.isPresent()) {
            return !outcome.get().isWinFor(solver.opponent());
        }
        return position.isTurnStart()
                ? prover.winningTurn(position, turns).isEmpty()
                : prover.defence(position, turns).isPresent();
    }

    /** Whether some turn that meets the aim goes on with this action. */
    public boolean isRight(Position position, Action action) {
        return isOnCourse(position.toAct(), position.play(action));
    }

    public List<Action> rightActions(Position position) {
        return position.legalActions().stream()
                .filter(action -> isRight(position, action))
                .toList();
    }

    /**
     * The ids of a puzzle's themes: one for its aim, and those of its game that fit every right first action. So
     * whichever solution a player finds, it shows them all.
     */
    public List<String> themes(Position position, List<PuzzleTheme> ofGame) {
        Action key = key(position).orElseThrow().actions().get(0);
        List<PuzzleTheme> fitting = new ArrayList<>(ofGame);
        fitting.removeIf(theme -> !theme.fits(aim, position, key));
        for (Action action : position.legalActions()) {
            List<PuzzleTheme> lacking = fitting.stream()
                    .filter(theme -> !theme.fits(aim, position, action))
                    .toList();
            if (!lacking.isEmpty() && isRight(position, action)) {
                fitting.removeAll(lacking);
            }
        }
        List<String> ids = new ArrayList<>();
        ids.add(aim == Puzzle.Aim.DEFEND ? "defence" : turns < LONG_WIN ? "win-in-" + turns : "long-win");
        fitting.forEach(theme -> ids.add(theme.id()));
        return ids;
    }
}
