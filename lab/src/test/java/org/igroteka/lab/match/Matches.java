package org.igroteka.lab.match;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.igroteka.core.Game;
import org.igroteka.core.GameRecord;
import org.igroteka.core.engine.Limits;
import org.igroteka.core.spi.Catalogue;

/** Short matches for tests. */
final class Matches {
    static final Duration PATIENT = Duration.ofSeconds(30);

    /** What a match printed. */
    record Output(List<String> summary, String progress) {}

    private Matches() {}

    static Entrant entrant(Game game, String text) {
        return Entrant.of(game, text, Map.of(), PATIENT);
    }

    static Terms terms(Game game, String one, String other, long seed, int maxTurns) {
        return Terms.agree(
                entrant(game, one),
                entrant(game, other),
                new Openings(GameRecord.from(game.start()), 4, seed),
                new Pace(Limits.none(), PATIENT, PATIENT),
                maxTurns);
    }

    static Schedule games(int games) {
        return new Schedule(games, 1, Optional.empty(), Optional.empty(), false, Optional.empty());
    }

    static Schedule savedGames(int games, Path pgn, boolean resume) {
        return new Schedule(games, 1, Optional.empty(), Optional.of(pgn), resume, Optional.empty());
    }

    static Output play(Terms terms, Schedule schedule) throws IOException, InterruptedException {
        StringWriter progress = new StringWriter();
        List<String> summary =
                new Match(Catalogue.of(terms.ruleset().game()), terms, schedule, new PrintWriter(progress)).run();
        return new Output(summary, progress.toString());
    }
}
