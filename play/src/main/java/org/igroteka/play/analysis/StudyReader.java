package org.igroteka.play.analysis;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.igroteka.core.CommonError;
import org.igroteka.core.GameRecord;
import org.igroteka.core.InputException;
import org.igroteka.core.Outcome;
import org.igroteka.core.Turn;
import org.igroteka.core.record.AnnotatedGame;
import org.igroteka.core.record.AnnotatedTurn;
import org.igroteka.core.record.Line;
import org.igroteka.core.spi.Catalogue;
import org.igroteka.play.positions.PositionQuery;
import org.igroteka.play.positions.Result;
import org.jspecify.annotations.Nullable;

/** Turns a {@link Study} into a record, and checks every move. */
final class StudyReader {
    private final TurnCount count = new TurnCount();

    static AnnotatedGame read(Study study, Catalogue catalogue) {
        GameRecord start = new PositionQuery(study.ruleset(), study.position(), List.of()).playLeniently(catalogue);
        Line line = new StudyReader().line(study.line(), start);
        Map<String, String> tags = new LinkedHashMap<>();
        study.tags().forEach(tag -> tags.put(tag.name(), tag.value()));
        GameRecord end = new AnnotatedGame(tags, start.start(), line, Optional.empty()).replay();
        return new AnnotatedGame(tags, start.start(), line, outcome(study.outcome(), end));
    }

    /** As in a record, an end that leaves no move outranks the stated result, and a draw once ignored is no end. */
    private static Optional<Outcome> outcome(@Nullable Result stated, GameRecord end) {
        if (end.position().legalActions().isEmpty()) {
            return end.outcome();
        }
        if (stated != null) {
            return Optional.of(stated.toOutcome());
        }
        return end.previous().flatMap(GameRecord::outcome).isPresent() ? Optional.empty() : end.outcome();
    }

    private Line line(Study.Branch branch, GameRecord start) {
        List<AnnotatedTurn> turns = new ArrayList<>();
        GameRecord game = start;
        for (Study.Step step : branch.steps()) {
            if (!turns.isEmpty() && !game.position().isTurnStart()) {
                throw new InputException(CommonError.TURN_UNFINISHED, "only the last turn may be unfinished");
            }
            GameRecord after = game.playLeniently(step.turn());
            turns.add(turn(step, game, after));
            game = after;
        }
        return new Line(branch.comment(), turns);
    }

    AnnotatedTurn turn(Study.Step step, GameRecord before, GameRecord after) {
        count.add();
        return new AnnotatedTurn(
                new Turn(after.actionsFrom(before.size())),
                step.nags(),
                step.comment(),
                step.variations().stream().map(branch -> line(branch, before)).toList());
    }
}
