package org.igroteka.play.analysis;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.igroteka.core.Game;
import org.igroteka.core.GameRecord;
import org.igroteka.core.InputException;
import org.igroteka.core.Position;
import org.igroteka.core.Side;
import org.igroteka.core.Turn;
import org.igroteka.core.engine.Score;
import org.igroteka.core.record.AnnotatedGame;
import org.igroteka.core.record.AnnotatedTurn;
import org.igroteka.core.record.Line;
import org.igroteka.core.review.Evaluations;
import org.igroteka.core.review.ReviewNote;
import org.igroteka.core.spi.Catalogue;
import org.igroteka.core.spi.Presenter;
import org.igroteka.core.spi.ScoreScale;
import org.igroteka.play.positions.Result;

/** Turns a record into a {@link Study}. */
final class StudyWriter {
    private final TurnCount count = new TurnCount();
    private final Presenter presenter;
    private final ScoreScale scale;

    StudyWriter(Catalogue catalogue, Game game) {
        this.presenter = catalogue.presenter(game);
        this.scale = catalogue.scoreScale(game);
    }

    static Study write(AnnotatedGame game, Catalogue catalogue) {
        Position start = game.start();
        return new Study(
                start.ruleset().id(),
                start.text().equals(start.ruleset().start().text()) ? null : start.text(),
                game.tags().entrySet().stream()
                        .map(tag -> new Study.Tag(tag.getKey(), tag.getValue()))
                        .toList(),
                game.outcome().map(Result::of).orElse(null),
                new StudyWriter(catalogue, start.game()).branch(game.mainLine(), GameRecord.from(start)));
    }

    private Study.Branch branch(Line line, GameRecord start) {
        List<Study.Step> steps = new ArrayList<>();
        GameRecord game = start;
        for (AnnotatedTurn turn : line.turns()) {
            GameRecord after = game.playLeniently(turn.turn().notation());
            steps.add(step(turn, game, after));
            game = after;
        }
        return new Study.Branch(line.comment(), steps);
    }

    Study.Step step(AnnotatedTurn turn, GameRecord before, GameRecord after) {
        count.add();
        Optional<ReviewNote> review = ReviewNote.of(turn);
        Optional<Score> evaluation =
                review.isPresent() ? review.map(ReviewNote::evaluation) : Evaluations.inComment(turn.comment());
        Optional<Score> standing = evaluation.or(() -> after.outcome().map(end -> Evaluations.of(end, Side.FIRST)));
        return new Study.Step(
                turn.turn().notation(),
                turn.nags(),
                turn.comment(),
                turn.variations().stream().map(line -> branch(line, before)).toList(),
                presenter.label(before.position(), turn.turn()),
                before.position().toAct(),
                !after.position().isTurnStart(),
                evaluation.map(Evaluations::write).orElse(null),
                standing.map(scale::winningChance).orElse(null),
                review.map(note -> verdict(note, after)).orElse(null));
    }

    private Study.Verdict verdict(ReviewNote note, GameRecord after) {
        return new Study.Verdict(
                note.text(),
                note.severity(),
                note.cause(),
                note.better(),
                labelled(note.punishment(), after),
                note.slide(),
                note.deep());
    }

    /** A comment may have been edited by hand, so its line is followed only as far as it is legal. */
    private List<LabelledTurn> labelled(List<String> turns, GameRecord from) {
        List<LabelledTurn> line = new ArrayList<>();
        GameRecord game = from;
        for (String notation : turns) {
            GameRecord next;
            try {
                next = game.playLeniently(notation);
            } catch (InputException illegal) {
                break;
            }
            if (next.size() == game.size()) {
                break;
            }
            Turn turn = new Turn(next.actionsFrom(game.size()));
            Position before = game.position();
            line.add(new LabelledTurn(turn.notation(), presenter.label(before, turn), before.toAct()));
            game = next;
        }
        return line;
    }
}
