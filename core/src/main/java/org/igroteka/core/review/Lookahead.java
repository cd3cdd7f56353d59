package org.igroteka.core.review;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.igroteka.core.GameRecord;
import org.igroteka.core.Turn;
import org.igroteka.core.engine.Analysis;
import org.igroteka.core.engine.Engine;
import org.igroteka.core.engine.EngineLine;
import org.igroteka.core.engine.Limits;
import org.igroteka.core.engine.SearchListener;

/** Searches of a set time, which on a busy machine run over until they have at least seen the reply to each turn. */
public record Lookahead(Engine engine, Duration time, BooleanSupplier cancelled) {
    private static final int LEAST_DEPTH = 2;
    private static final Duration LONGEST_OVERRUN = Duration.ofSeconds(2);

    EngineLine best(GameRecord game) {
        return search(game, Limits.none()).lines().get(0);
    }

    /** Searches two turns to one depth. The better comes first; the list is empty if the time showed nothing. */
    List<EngineLine> compare(GameRecord game, Turn one, Turn other) {
        Analysis both =
                search(game, Limits.none().withCandidates(List.of(one, other)).withLines(2));
        return both.depth() == 0 ? List.of() : both.lines();
    }

    private Analysis search(GameRecord game, Limits limits) {
        long due = System.nanoTime() + time.toNanos();
        return engine.search(game, limits.withMoveTime(time.plus(LONGEST_OVERRUN)), new SearchListener() {
            private int depth;

            @Override
            public void onProgress(Analysis soFar) {
                depth = soFar.depth();
            }

            @Override
            public boolean shouldStop() {
                return cancelled.getAsBoolean() || (depth >= LEAST_DEPTH && System.nanoTime() - due >= 0);
            }
        });
    }

    /** The first turns of an engine's line, which may run on past a draw that the game's history brings about. */
    public static List<Turn> opening(GameRecord from, EngineLine line, int mostTurns) {
        List<Turn> turns = new ArrayList<>();
        GameRecord game = from;
        for (Turn turn : line.turns()) {
            turns.add(turn);
            game = game.playLeniently(turn.notation());
            if (turns.size() == mostTurns || game.outcome().isPresent()) {
                break;
            }
        }
        return turns;
    }
}
