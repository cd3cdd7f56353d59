package org.igroteka.play.analysis;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.igroteka.core.GameRecord;
import org.igroteka.core.Position;
import org.igroteka.core.Turn;
import org.igroteka.core.engine.Analysis;
import org.igroteka.core.engine.Engine;
import org.igroteka.core.engine.EngineLine;
import org.igroteka.core.engine.Limits;
import org.igroteka.core.engine.Score;
import org.igroteka.core.engine.SearchListener;
import org.igroteka.core.review.EngineLines;
import org.igroteka.core.review.Evaluations;
import org.igroteka.core.spi.Catalogue;
import org.igroteka.core.spi.Move;
import org.igroteka.core.spi.Presenter;

/** A position's best lines at one depth, as the analysis board shows them. */
public record BestLines(int depth, List<Line> lines) {
    private static final int LINES = 3;
    private static final int TURNS_SHOWN = 8;

    /** The evaluation and the chance are the first side's, and the moves are those of the first turn. */
    public record Line(String evaluation, double chance, List<Move> moves, List<LabelledTurn> turns) {}

    /** Searches a position, and reports each depth as it is completed. */
    public static BestLines search(
            GameRecord game, Engine engine, Limits limits, Catalogue catalogue, Consumer<BestLines> onDepth) {
        Analysis found = engine.search(game, limits.withLines(LINES), new SearchListener() {
            @Override
            public void onProgress(Analysis soFar) {
                onDepth.accept(of(game, soFar, catalogue));
            }
        });
        return of(game, found, catalogue);
    }

    private static BestLines of(GameRecord game, Analysis analysis, Catalogue catalogue) {
        return new BestLines(
                analysis.depth(),
                analysis.lines().stream()
                        .map(line -> show(game, line, catalogue))
                        .toList());
    }

    private static Line show(GameRecord game, EngineLine line, Catalogue catalogue) {
        Position start = game.position();
        Presenter presenter = catalogue.presenter(start.game());
        List<LabelledTurn> turns = new ArrayList<>();
        GameRecord reached = game;
        for (Turn turn : EngineLines.firstTurns(game, line, TURNS_SHOWN)) {
            Position before = reached.position();
            turns.add(new LabelledTurn(turn.notation(), presenter.label(before, turn), before.toAct()));
            reached = reached.playLeniently(turn.notation());
        }
        Score score = Evaluations.forFirst(line.score(), start.toAct());
        return new Line(
                Evaluations.write(score),
                catalogue.scoreScale(start.game()).winningChance(score),
                presenter.moves(start, line.turns().get(0)),
                turns);
    }
}
