package org.igroteka.core.spi;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.igroteka.core.Action;
import org.igroteka.core.Outcome;
import org.igroteka.core.Position;
import org.igroteka.core.Side;
import org.igroteka.core.Turn;

/** What puzzles ask of a {@link Prover}. Any method may throw {@link Prover.GaveUp}. */
public record ForcedWins(Prover prover) {
    public static Position after(Position position, Turn turn) {
        Position now = position;
        for (Action action : turn.actions()) {
            now = now.play(action);
        }
        return now;
    }

    /** The turns that the fastest win of the side to act takes, if those are no more than {@code most}. */
    public OptionalInt length(Position position, int most) {
        return IntStream.rangeClosed(1, most)
                .filter(turns -> prover.winningTurn(position, turns).isPresent())
                .findFirst();
    }

    /** Whether a side that has just acted, for its whole turn or a part, wins within so many turns, that one included. */
    public boolean isOnCourse(Side attacker, Position position, int turns) {
        Optional<Outcome> outcome = position.outcome();
        if (outcome.isPresent()) {
            return outcome.get().isWinFor(attacker);
        }
        if (!position.isTurnStart()) {
            return prover.winningTurn(position, turns).isPresent();
        }
        return turns > 1 && prover.defence(position, turns - 1).isEmpty();
    }

    /** The actions with which the side to act keeps a win within so many turns. */
    public List<Action> winningActions(Position position, int turns) {
        return position.legalActions().stream()
                .filter(action -> isOnCourse(position.toAct(), position.play(action), turns))
                .toList();
    }

    /** The turn that puts off for longest a loss that comes within so many of the opponent's turns. */
    public Turn stubbornestDefence(Position position, int turns) {
        for (int survived = turns - 1; survived > 0; survived--) {
            Optional<Turn> defence = prover.defence(position, survived);
            if (defence.isPresent()) {
                return defence.get();
            }
        }
        return narrowestLoss(position).or(() -> prover.defence(position, 0)).orElseGet(() -> anyTurn(position));
    }

    /** Of the one-action turns that do not end the game, the one that leaves the fewest ways to win at once. */
    private Optional<Turn> narrowestLoss(Position position) {
        record Loss(Action action, int ways) {}
        List<Loss> losses = new ArrayList<>();
        for (Action action : position.legalActions()) {
            Position next = position.play(action);
            if (next.isTurnStart() && next.outcome().isEmpty()) {
                losses.add(new Loss(action, winningActions(next, 1).size()));
            }
        }
        return losses.stream().min(Comparator.comparingInt(Loss::ways)).map(loss -> Turn.of(loss.action()));
    }

    private static Turn anyTurn(Position position) {
        List<Action> actions = new ArrayList<>();
        Position now = position;
        do {
            Action action = now.legalActions().get(0);
            actions.add(action);
            now = now.play(action);
        } while (!now.isTurnStart());
        return new Turn(actions);
    }

    /** Both sides' turns to the end, from a position in which the side to act needs exactly so many to win. */
    public List<Turn> line(Position position, int turns) {
        List<Turn> line = new ArrayList<>();
        Position now = position;
        int left = turns;
        while (now.outcome().isEmpty()) {
            Turn turn = now.toAct() == position.toAct()
                    ? prover.winningTurn(now, left--).orElseThrow()
                    : stubbornestDefence(now, left);
            line.add(turn);
            now = after(now, turn);
        }
        return line;
    }
}
