package org.igroteka.server.analysis;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.igroteka.core.GameRecord;
import org.igroteka.core.Side;
import org.igroteka.core.Turn;
import org.igroteka.core.engine.Analysis;
import org.igroteka.core.engine.EngineLine;
import org.igroteka.core.engine.Limits;
import org.igroteka.core.engine.Score;
import org.igroteka.core.engine.SearchListener;
import org.igroteka.core.review.Evaluations;
import org.igroteka.core.review.Lookahead;
import org.igroteka.core.spi.HostedGame;
import org.igroteka.core.spi.Move;
import org.igroteka.server.engine.Job;

/** Finds a position's best lines and reports each new depth. It steps aside whenever other work has waited a little. */
public final class LinesJob implements Job {
    private static final int LINES = 3;
    private static final int TURNS_SHOWN = 8;
    private static final Duration TIME = Duration.ofSeconds(30);
    private static final Duration SHARE = Duration.ofMillis(700);

    private final GameRecord game;
    private final Consumer<Object> send;
    private Duration left = TIME;
    private int depthSent;

    private record Lines(int depth, List<Shown> lines) {}

    /** The evaluation and the chance are the first side's, and the moves are those of the first turn. */
    private record Shown(String evaluation, double chance, List<Move> moves, List<Labelled> turns) {}

    private record Labelled(String turn, String label, Side side) {}

    public LinesJob(GameRecord game, Consumer<Object> send) {
        this.game = game;
        this.send = send;
    }

    @Override
    public boolean step(Bench bench) {
        Watch watch = new Watch(bench);
        Limits limits = Limits.none().withLines(LINES).withMoveTime(left);
        left = left.minus(
                bench.engine(game.position()).search(game, limits, watch).time());
        return watch.steppedAside && !left.isNegative();
    }

    private final class Watch implements SearchListener {
        private final Bench bench;
        private final long shareEnds = System.nanoTime() + SHARE.toNanos();
        private boolean steppedAside;

        Watch(Bench bench) {
            this.bench = bench;
        }

        @Override
        public void onProgress(Analysis soFar) {
            // A search that resumes starts from the first depth again.
            if (soFar.depth() > depthSent) {
                depthSent = soFar.depth();
                send.accept(new Lines(
                        depthSent,
                        soFar.lines().stream().map(LinesJob.this::show).toList()));
            }
        }

        @Override
        public boolean shouldStop() {
            steppedAside |= System.nanoTime() - shareEnds >= 0 && bench.isWanted();
            return steppedAside || bench.isCancelled();
        }
    }

    private Shown show(EngineLine line) {
        List<PlayedTurn> turns = new ArrayList<>();
        GameRecord reached = game;
        for (Turn turn : Lookahead.opening(game, line, TURNS_SHOWN)) {
            PlayedTurn played = PlayedTurn.of(reached, turn);
            turns.add(played);
            reached = played.after();
        }
        Score score = Evaluations.forFirst(line.score(), game.position().toAct());
        return new Shown(
                Evaluations.write(score),
                HostedGame.of(game.position()).winningChance(score),
                turns.get(0).moves(),
                turns.stream()
                        .map(played -> new Labelled(played.turn().notation(), played.label(), played.side()))
                        .toList());
    }
}
