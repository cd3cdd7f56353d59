package org.igroteka.play.lessons;

import java.util.List;
import java.util.Objects;
import org.igroteka.core.GameRecord;
import org.igroteka.core.Position;
import org.igroteka.core.Ruleset;
import org.igroteka.core.Turn;
import org.igroteka.core.spi.Catalogue;
import org.igroteka.core.spi.ForcedWins;
import org.igroteka.core.spi.Move;
import org.igroteka.core.spi.Presenter;
import org.igroteka.core.spi.Prover;
import org.igroteka.core.spi.Provers;
import org.jspecify.annotations.Nullable;

/** A step of a lesson, set up on the board. It judges the learner's turns. */
public final class Exercise {
    private static final String NO_CELL = "none";
    private static final long PROOF_NODES = 5_000_000;

    private final Lesson.Step step;
    private final GameRecord start;
    private final Presenter presenter;
    private final Provers provers;

    public Exercise(Lesson lesson, int index, Catalogue catalogue) {
        Ruleset rules = catalogue.ruleset(lesson.ruleset());
        this.step = lesson.steps().get(index);
        this.start = lesson.startOf(index, rules);
        this.presenter = catalogue.presenter(rules.game());
        this.provers = catalogue.provers(rules.game());
    }

    public GameRecord start() {
        return start;
    }

    /** The code of the rule that the learner is asked to break, if they are. */
    @Nullable
    String ruleToBreak() {
        Goal goal = step.goal();
        return goal == null ? null : goal.refused();
    }

    /** The solution as a board draws it. A step that breaks a rule has no legal solution to draw. */
    public List<Move> solutionMoves() {
        return ruleToBreak() == null ? movesTo(start.play(step.solution())) : List.of();
    }

    /** Whether a turn meets the step's goal or, where it has none, moves as its solution does. It may search. */
    public boolean accepts(String turn) {
        GameRecord after = start.play(turn);
        if (!after.position().isTurnStart()) {
            return false;
        }
        List<String> played = cellsOf(movesTo(after));
        Goal goal = step.goal();
        if (goal == null) {
            return played.containsAll(cellsOf(solutionMoves()));
        }
        return goal.refused() == null
                && hasMoves(played, goal.moves())
                && showsAid(after.position(), goal.aid())
                && (!goal.needsProof() || isProved(after.position(), goal.winsIn()));
    }

    private List<Move> movesTo(GameRecord after) {
        return presenter.moves(start.position(), new Turn(after.actionsFrom(start.size())));
    }

    private static List<String> cellsOf(List<Move> moves) {
        return moves.stream()
                .map(move -> Objects.requireNonNullElse(move.from(), NO_CELL) + " "
                        + Objects.requireNonNullElse(move.to(), NO_CELL))
                .toList();
    }

    private static boolean hasMoves(List<String> played, @Nullable List<String> patterns) {
        return patterns == null
                || patterns.stream().allMatch(pattern -> played.stream().anyMatch(cells -> cells.matches(pattern)));
    }

    private boolean showsAid(Position position, @Nullable String aid) {
        return aid == null
                || presenter.aids(position).stream()
                        .anyMatch(mark -> (mark.kind().id() + " " + mark.cell()).equals(aid));
    }

    /** Proves the win or, where none is asked for, that the learner survives. */
    private boolean isProved(Position after, @Nullable Integer winsIn) {
        Position before = start.position();
        Prover prover = provers.create(PROOF_NODES);
        if (winsIn != null) {
            return new ForcedWins(prover).isOnCourse(before.toAct(), after, winsIn);
        }
        return after.outcome()
                .map(outcome -> !outcome.isWinFor(before.toAct().opponent()))
                .orElseGet(() -> prover.winningTurn(after, 1).isEmpty());
    }
}
