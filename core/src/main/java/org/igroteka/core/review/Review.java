package org.igroteka.core.review;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.igroteka.core.GameRecord;
import org.igroteka.core.Outcome;
import org.igroteka.core.Side;
import org.igroteka.core.Turn;
import org.igroteka.core.engine.EngineLine;
import org.igroteka.core.engine.Score;
import org.igroteka.core.record.AnnotatedGame;
import org.igroteka.core.record.AnnotatedTurn;
import org.igroteka.core.record.Line;
import org.igroteka.core.spi.HostedGame;
import org.jspecify.annotations.Nullable;

/** Goes through a game's main line a turn at a time, so that its caller can show progress and share the engine. */
public final class Review {
    /** With a second search of each suspect turn, 60 turns then take about 15 seconds. */
    public static final Duration USUAL_TIME = Duration.ofMillis(200);

    private final AnnotatedGame original;
    private final Judge judge;
    private final List<AnnotatedTurn> reviewed = new ArrayList<>();
    private GameRecord game;
    private @Nullable EngineLine expected;

    public Review(AnnotatedGame original) {
        this.original = original;
        this.judge = new Judge(HostedGame.of(original.start()));
        this.game = GameRecord.from(original.start());
    }

    public int turnsDone() {
        return reviewed.size();
    }

    public int turnsInAll() {
        return original.mainLine().turns().size();
    }

    public boolean isDone() {
        return turnsDone() == turnsInAll();
    }

    /** The game up to the turn that is next to be reviewed. */
    public GameRecord game() {
        return game;
    }

    /** Reviews the next turn, and returns it with its evaluation and any mark, cause and better turn. */
    public AnnotatedTurn step(Lookahead lookahead) {
        AnnotatedTurn next = original.mainLine().turns().get(turnsDone());
        Turn played = next.turn();
        GameRecord before = game;
        GameRecord after = before.playLeniently(played.notation());
        EngineLine best = expected == null ? lookahead.best(before) : expected;
        // Players elsewhere go on past a draw, so only the last turn can have ended the game.
        Optional<Outcome> end = turnsDone() + 1 == turnsInAll() ? after.outcome() : Optional.empty();
        Side toAct = after.position().toAct();
        EngineLine reply = end.map(outcome -> new EngineLine(Evaluations.of(outcome, toAct), List.of()))
                .orElseGet(() -> lookahead.best(after));
        Score evaluation = end.isPresent() ? null : Evaluations.forFirst(reply.score(), toAct);
        Fault fault = after.position().isTurnStart()
                ? judge.fault(new Choice(before, played, after, reply), best, lookahead)
                        .orElse(null)
                : null;
        AnnotatedTurn annotated = new Verdict(evaluation, fault).annotate(next);
        reviewed.add(annotated);
        game = after;
        expected = reply;
        return annotated;
    }

    /** The reviewed game, once {@link #isDone()}. */
    public AnnotatedGame result() {
        Line line = new Line(original.mainLine().comment(), reviewed);
        return new AnnotatedGame(original.tags(), original.start(), line, original.outcome());
    }
}
