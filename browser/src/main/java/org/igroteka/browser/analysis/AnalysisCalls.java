package org.igroteka.browser.analysis;

import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;
import org.igroteka.browser.bridge.Call;
import org.igroteka.browser.bridge.Engines;
import org.igroteka.core.GameRecord;
import org.igroteka.core.engine.Engine;
import org.igroteka.core.engine.Limits;
import org.igroteka.core.spi.Catalogue;
import org.igroteka.play.analysis.BestLines;
import org.igroteka.play.analysis.RecordImport;
import org.igroteka.play.analysis.Study;
import org.igroteka.play.analysis.StudyExport;
import org.igroteka.play.positions.PositionQuery;
import org.jspecify.annotations.Nullable;

/** Import, export and engine lines. The page keeps a large record off the Worker that answers for the rules. */
public final class AnalysisCalls {
    private final Catalogue games;
    private final Engines engines;

    /** A position, and how long to search it. */
    public record LinesQuery(PositionQuery line, long millis) {}

    /** The text of a file, and the game to open, counted from 0. */
    public record FileText(String text, @Nullable Integer chosen) {}

    /** The PGN of one game. */
    public record OneRecord(String pgn) {}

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
                Call.searching("bestLines", LinesQuery.class, BestLines.class, BestLines.class, searches::bestLines));
    }

    private BestLines bestLines(LinesQuery query, Consumer<BestLines> onDepth) {
        GameRecord game = query.line().playLeniently(games);
        Limits limits = Limits.none().withMoveTime(Duration.ofMillis(query.millis()));
        return BestLines.search(game, engine(query.line()), limits, games, onDepth);
    }

    private Engine engine(PositionQuery line) {
        return engines.of(games.ruleset(line.ruleset()).game());
    }
}
