package org.igroteka.browser.analysis;

import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;
import org.igroteka.browser.bridge.Call;
import org.igroteka.browser.bridge.Engines;
import org.igroteka.core.GameRecord;
import org.igroteka.core.engine.Engine;
import org.igroteka.core.engine.Limits;
import org.igroteka.core.review.Reviewer;
import org.igroteka.core.spi.Catalogue;
import org.igroteka.play.analysis.BestLines;
import org.igroteka.play.analysis.RecordImport;
import org.igroteka.play.analysis.Study;
import org.igroteka.play.analysis.StudyExport;
import org.igroteka.play.analysis.StudyReview;
import org.igroteka.play.analysis.StudyReview.Evaluation;
import org.igroteka.play.positions.PositionQuery;
import org.jspecify.annotations.Nullable;

/** Import, export, engine lines and review. The page keeps a large record off the Worker that answers for the rules. */
public final class AnalysisCalls {
    private final Catalogue games;
    private final Engines engines;

    /** A position, and how long to search it. */
    public record LinesQuery(PositionQuery line, long millis) {}

    /** The text of a file, and the game to open, counted from 0. */
    public record FileText(String text, @Nullable Integer chosen) {}

    /** The PGN of one game. */
    public record OneRecord(String pgn) {}

    /** A position of a game under review, and whether the game stops there. */
    public record ReviewedPosition(PositionQuery line, boolean last) {}

    /** A turn under review, the way to it, and the evaluations before and after it. */
    public record ReviewedTurn(PositionQuery line, Study.Step step, Evaluation best, Evaluation reply) {}

    private AnalysisCalls(Catalogue games, Engines engines) {
        this.games = games;
        this.engines = engines;
    }

    public static List<Call<?, ?>> calls(Catalogue games, Engines engines) {
        RecordImport records = new RecordImport(games);
        AnalysisCalls searches = new AnalysisCalls(games, engines);
        return List.of(
                Call.of(
                        "listRecords",
                        FileText.class,
                        RecordImport.Contents.class,
                        file -> records.list(file.text(), file.chosen())),
                Call.of("openStudy", OneRecord.class, Study.class, record -> records.open(record.pgn())),
                Call.of("exportStudy", Study.class, StudyExport.class, study -> StudyExport.of(study, games)),
                Call.searching("bestLines", LinesQuery.class, BestLines.class, BestLines.class, searches::bestLines),
                Call.searching("evaluatePosition", ReviewedPosition.class, Evaluation.class, searches::evaluate),
                Call.searching("judgeTurn", ReviewedTurn.class, Study.Step.class, searches::judge));
    }

    private BestLines bestLines(LinesQuery query, Consumer<BestLines> onDepth) {
        GameRecord game = query.line().playLeniently(games);
        Limits limits = Limits.none().withMoveTime(Duration.ofMillis(query.millis()));
        return BestLines.search(game, engine(query.line()), limits, games, onDepth);
    }

    private Evaluation evaluate(ReviewedPosition position) {
        return review(position.line()).evaluate(position.line(), position.last());
    }

    private Study.Step judge(ReviewedTurn turn) {
        return review(turn.line()).judge(turn.line(), turn.step(), turn.best(), turn.reply());
    }

    private StudyReview review(PositionQuery line) {
        return new StudyReview(
                games, new Reviewer(games, engine(line), Limits.none().withNodes(Reviewer.USUAL_NODES)));
    }

    private Engine engine(PositionQuery line) {
        return engines.of(games.ruleset(line.ruleset()).game());
    }
}
