package org.igroteka.server.analysis;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import org.igroteka.core.GameRecord;
import org.igroteka.core.Outcome;
import org.igroteka.core.Position;
import org.igroteka.core.Side;
import org.igroteka.core.engine.Score;
import org.igroteka.core.record.AnnotatedGame;
import org.igroteka.core.record.AnnotatedTurn;
import org.igroteka.core.record.Line;
import org.igroteka.core.review.Evaluations;
import org.igroteka.core.review.Notes;
import org.igroteka.core.spi.HostedGame;
import org.igroteka.play.positions.Result;
import org.jspecify.annotations.Nullable;

/** Turns a record into a {@link Study}. */
public final class StudyWriter {
    private final TurnCount count = new TurnCount();

    private StudyWriter() {}

    public static Study write(AnnotatedGame game) {
        Position start = game.start();
        return new Study(
                start.ruleset().id(),
                start.text().equals(start.ruleset().start().text()) ? null : start.text(),
                new LinkedHashMap<>(game.tags()),
                result(game),
                new StudyWriter().branch(game.mainLine(), GameRecord.from(start)));
    }

    static Study.Step write(AnnotatedTurn turn, GameRecord before) {
        return new StudyWriter().step(turn, PlayedTurn.of(before, turn.turn()));
    }

    static @Nullable Result result(AnnotatedGame game) {
        return game.outcome()
                .map(outcome -> new Result(
                        outcome instanceof Outcome.Win win ? win.winner() : null,
                        outcome.reason().code()))
                .orElse(null);
    }

    private Study.Branch branch(Line line, GameRecord start) {
        List<Study.@Nullable Step> steps = new ArrayList<>();
        GameRecord game = start;
        for (AnnotatedTurn turn : line.turns()) {
            PlayedTurn played = PlayedTurn.of(game, turn.turn());
            steps.add(step(turn, played));
            game = played.after();
        }
        return new Study.Branch(line.comment(), steps);
    }

    private Study.Step step(AnnotatedTurn turn, PlayedTurn played) {
        count.add();
        Notes notes = Notes.read(turn.comment());
        Position after = played.after().position();
        Score evaluation = notes.evaluation();
        Score standing = evaluation != null
                ? evaluation
                : played.after()
                        .outcome()
                        .map(outcome -> Evaluations.of(outcome, Side.FIRST))
                        .orElse(null);
        List<Study.@Nullable Branch> variations = new ArrayList<>();
        turn.variations().forEach(line -> variations.add(branch(line, played.before())));
        return new Study.Step(
                turn.turn().notation(),
                played.label(),
                played.side(),
                !after.isTurnStart(),
                new ArrayList<>(turn.nags()),
                notes.text(),
                evaluation == null ? null : Evaluations.write(evaluation),
                standing == null ? null : HostedGame.of(after).winningChance(standing),
                notes.cause(),
                variations);
    }
}
