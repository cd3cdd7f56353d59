package org.igroteka.server.learn;

import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import org.igroteka.core.GameRecord;
import org.igroteka.core.Position;
import org.igroteka.core.spi.ForcedWins;
import org.igroteka.core.spi.HostedGame;
import org.igroteka.core.spi.Move;
import org.igroteka.core.spi.Prover;
import org.jspecify.annotations.Nullable;

/**
 * What a learner's turn must do: all that is stated here, so any legal turn meets an empty goal.
 *
 * @param moves regular expressions, each to be matched by the two cells of some action, as in {@code e2 e4}
 * @param aid a mark that the board's aids then show, as in {@code pinned e7}
 * @param winsIn the turns within which the learner wins, this one included
 * @param survives that the opponent cannot then win at once
 * @param refused the code of the rule to break; no legal turn meets such a goal
 */
record Goal(
        @Nullable List<String> moves,
        @Nullable String aid,
        @Nullable Integer winsIn,
        boolean survives,
        @Nullable String refused) {
    private static final String NO_CELL = "none";
    private static final long PROOF_NODES = 5_000_000;

    /** The step's own goal, or else to move as its solution does. */
    static Goal of(Lesson.Step step, GameRecord start) {
        if (step.goal() != null) {
            return step.goal();
        }
        List<String> moves = Turns.moves(start, start.play(step.solution())).stream()
                .map(move -> Pattern.quote(cellsOf(move)))
                .toList();
        return new Goal(moves, null, null, false, null);
    }

    private static String cellsOf(Move move) {
        return Objects.requireNonNullElse(move.from(), NO_CELL) + " " + Objects.requireNonNullElse(move.to(), NO_CELL);
    }

    /** Whether judging takes a search, which belongs on an engine thread. */
    boolean needsProof() {
        return survives || winsIn != null;
    }

    boolean isMet(GameRecord start, GameRecord after) {
        return refused == null
                && hasMoves(Turns.moves(start, after))
                && showsAid(after.position())
                && (!needsProof() || isProved(start.position(), after.position()));
    }

    private boolean hasMoves(List<Move> played) {
        return moves == null
                || moves.stream()
                        .allMatch(wanted ->
                                played.stream().anyMatch(move -> cellsOf(move).matches(wanted)));
    }

    private boolean showsAid(Position position) {
        return aid == null
                || HostedGame.of(position).presenter().aids(position).stream()
                        .anyMatch(mark -> (mark.kind().id() + " " + mark.cell()).equals(aid));
    }

    private boolean isProved(Position before, Position after) {
        Prover prover = HostedGame.of(before).newProver(PROOF_NODES);
        if (winsIn != null) {
            return new ForcedWins(prover).isOnCourse(before.toAct(), after, winsIn);
        }
        return after.outcome()
                .map(outcome -> !outcome.isWinFor(before.toAct().opponent()))
                .orElseGet(() -> prover.winningTurn(after, 1).isEmpty());
    }
}
