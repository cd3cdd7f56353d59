package org.igroteka.core.review;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntConsumer;
import org.igroteka.core.GameRecord;
import org.igroteka.core.Outcome;
import org.igroteka.core.Side;
import org.igroteka.core.engine.Engine;
import org.igroteka.core.engine.EngineLine;
import org.igroteka.core.engine.Limits;
import org.igroteka.core.engine.Score;
import org.igroteka.core.record.AnnotatedGame;
import org.igroteka.core.record.AnnotatedTurn;
import org.igroteka.core.record.Line;
import org.igroteka.core.spi.Catalogue;

/**
 * Reviews a game in two steps: it evaluates each position, and judges each turn by the positions on either side of it.
 * No step remembers another, so they may be taken in any order and by several reviewers at once. With an effort in
 * nodes, the result is the same on every machine.
 */
public final class Reviewer {
    /** The effort for each position that reviews 60 turns within half a minute in a browser with two cores. */
    public static final long USUAL_NODES = 100_000;

    private final Catalogue catalogue;
    private final ReviewSearch search;

    /**
     * Makes a reviewer for one game's records.
     *
     * @param engine that game's, with its default options: a table of another size would give another review
     * @param effort the limit of each search
     */
    public Reviewer(Catalogue catalogue, Engine engine, Limits effort) {
        this.catalogue = catalogue;
        this.search = new ReviewSearch(engine, effort);
    }

    /** The game with a verdict on each turn of its main line. The listener is told how many turns are done. */
    public AnnotatedGame review(AnnotatedGame original, IntConsumer onProgress) {
        List<AnnotatedTurn> turns = original.mainLine().turns();
        if (turns.isEmpty()) {
            return original;
        }
        List<AnnotatedTurn> reviewed = new ArrayList<>();
        GameRecord game = GameRecord.from(original.start());
        EngineLine best = evaluate(game, false);
        for (AnnotatedTurn turn : turns) {
            GameRecord after = game.playLeniently(turn.turn().notation());
            EngineLine reply = evaluate(after, reviewed.size() + 1 == turns.size());
            reviewed.add(judge(game, turn, best, reply));
            onProgress.accept(reviewed.size());
            game = after;
            best = reply;
        }
        Line line = new Line(original.mainLine().comment(), reviewed);
        return new AnnotatedGame(original.tags(), original.start(), line, original.outcome());
    }

    /**
     * The best play from a position, which has no turns if the game ended there.
     *
     * @param isLast whether the record stops here. Players elsewhere go on past a draw, so only then is it an end.
     */
    public EngineLine evaluate(GameRecord game, boolean isLast) {
        Optional<Outcome> end = isLast ? game.outcome() : Optional.empty();
        Side toAct = game.position().toAct();
        return end.map(outcome -> new EngineLine(Evaluations.of(outcome, toAct), List.of()))
                .orElseGet(() -> search.best(game));
    }

    /** The turn with this review's notes in place of an earlier one's, given the evaluations before and after it. */
    public AnnotatedTurn judge(GameRecord before, AnnotatedTurn turn, EngineLine best, EngineLine reply) {
        GameRecord after = before.playLeniently(turn.turn().notation());
        Score evaluation = reply.turns().isEmpty()
                ? null
                : Evaluations.forFirst(reply.score(), after.position().toAct());
        Optional<Fault> fault = after.position().isTurnStart()
                ? new FaultFinder(catalogue, before.position().game(), search)
                        .find(new Choice(before, turn.turn(), after, reply), best)
                : Optional.empty();
        return new Verdict(evaluation, fault.orElse(null)).annotate(turn);
    }
}
