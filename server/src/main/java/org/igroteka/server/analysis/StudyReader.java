package org.igroteka.server.analysis;

import static java.util.Objects.requireNonNullElse;
import static org.igroteka.server.base.Problem.required;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.igroteka.core.Action;
import org.igroteka.core.GameRecord;
import org.igroteka.core.InputException;
import org.igroteka.core.Outcome;
import org.igroteka.core.Turn;
import org.igroteka.core.engine.Score;
import org.igroteka.core.record.AnnotatedGame;
import org.igroteka.core.record.AnnotatedTurn;
import org.igroteka.core.record.Line;
import org.igroteka.core.review.Cause;
import org.igroteka.core.review.Evaluations;
import org.igroteka.core.review.Notes;
import org.igroteka.core.spi.Catalogue;
import org.igroteka.play.positions.Result;

/** Turns a {@link Study} that a client sent into a record, and checks every move. */
public final class StudyReader {
    private final TurnCount count = new TurnCount();

    private StudyReader() {}

    public static AnnotatedGame read(Study study, Catalogue catalogue) {
        GameRecord start = new LineQuery(study.ruleset(), study.position(), null).play(catalogue);
        Line line = new StudyReader().line(required(study.line(), "line"), start);
        Map<String, String> tags = new LinkedHashMap<>();
        if (study.tags() != null) {
            study.tags().forEach((name, value) -> tags.put(name, required(value, "tags")));
        }
        GameRecord end = new AnnotatedGame(tags, start.start(), line, Optional.empty()).replay();
        return new AnnotatedGame(tags, start.start(), line, outcome(study, end));
    }

    /** As in a record, an end that leaves no move outranks the stated result. */
    private static Optional<Outcome> outcome(Study study, GameRecord end) {
        Result stated = study.outcome();
        if (stated == null || end.position().legalActions().isEmpty()) {
            return end.outcome();
        }
        return Optional.of(new Result(stated.winner(), required(stated.reason(), "reason")).toOutcome());
    }

    private Line line(Study.Branch branch, GameRecord start) {
        List<AnnotatedTurn> turns = new ArrayList<>();
        GameRecord game = start;
        for (Study.Step given : required(branch.steps(), "steps")) {
            count.add();
            if (!turns.isEmpty() && !game.position().isTurnStart()) {
                throw new InputException("turn-unfinished", "only the last turn may be unfinished");
            }
            Study.Step step = required(given, "steps");
            GameRecord after = game.playLeniently(required(step.turn(), "turn"));
            turns.add(new AnnotatedTurn(between(game, after), nags(step), comment(step), variations(step, game)));
            game = after;
        }
        return new Line(requireNonNullElse(branch.comment(), ""), turns);
    }

    private static Turn between(GameRecord before, GameRecord after) {
        List<Action> actions = new ArrayList<>();
        for (GameRecord game = after;
                game.size() > before.size();
                game = game.previous().orElseThrow()) {
            actions.add(0, game.lastAction().orElseThrow());
        }
        return new Turn(actions);
    }

    private static List<Integer> nags(Study.Step step) {
        List<Integer> nags = new ArrayList<>();
        if (step.nags() != null) {
            step.nags().forEach(nag -> nags.add(required(nag, "nags")));
        }
        return nags;
    }

    private static String comment(Study.Step step) {
        Score evaluation =
                Evaluations.read(requireNonNullElse(step.evaluation(), "")).orElse(null);
        Cause cause = step.cause();
        if (cause != null) {
            required(cause.kind(), "kind");
        }
        return new Notes(evaluation, cause, requireNonNullElse(step.comment(), "")).write();
    }

    private List<Line> variations(Study.Step step, GameRecord before) {
        List<Line> lines = new ArrayList<>();
        if (step.variations() != null) {
            step.variations().forEach(branch -> lines.add(line(required(branch, "variations"), before)));
        }
        return lines;
    }
}
