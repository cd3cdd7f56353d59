package org.igroteka.lab.tune;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.igroteka.core.GameRecord;
import org.igroteka.core.engine.EngineOptions;
import org.igroteka.core.engine.Limits;
import org.igroteka.core.spi.Catalogue;
import org.igroteka.lab.match.Entrant;
import org.igroteka.lab.match.GamePair;
import org.igroteka.lab.match.Match;
import org.igroteka.lab.match.Openings;
import org.igroteka.lab.match.Pace;
import org.igroteka.lab.match.Schedule;
import org.igroteka.lab.match.Terms;
import org.igroteka.search.model.Margin;
import org.igroteka.search.model.Tunable;

/** Tunes a game's search margins by {@link Spsa}, and then plays the result against the shipped ones on other openings. */
public record Tuner(Catalogue catalogue, Tunable game, long nodes, int threads, PrintWriter progress) {
    /** Each pair has new engines, and a small table is quick to make. */
    private static final EngineOptions ENGINE = EngineOptions.defaults().withHashMiB(2);

    private static final int OPENING_TURNS = 4;
    private static final int DECISIVE_LEAD = 700;
    private static final int TUNING_SEED = 1;
    private static final int CHECKING_SEED = 2;

    /** The tuned margins, and the summary of the match. */
    public List<String> run(int pairs, int checkGames, Path folder) throws IOException, InterruptedException {
        Spsa spsa = new Spsa(game.margins(), pairs, folder.resolve("spsa-" + nodes + ".txt"), progress::println);
        int[] tuned = spsa.run(
                (one, other, pair) -> GamePair.lead(terms(one, other, TUNING_SEED), catalogue.timeoutRule(game), pair),
                threads);
        List<String> report = new ArrayList<>(Spsa.describe(game.margins(), tuned));
        if (checkGames > 0) {
            Path pgn = folder.resolve("check-" + nodes + "-" + Integer.toHexString(Arrays.hashCode(tuned)) + ".pgn");
            var schedule =
                    new Schedule(checkGames, threads, Optional.empty(), Optional.of(pgn), true, Optional.empty());
            Terms check = terms(tuned, Margin.valuesOf(game.margins()), CHECKING_SEED);
            report.addAll(new Match(catalogue, check, schedule, progress).run());
        }
        return report;
    }

    private Terms terms(int[] one, int[] other, long seed) {
        GameRecord start =
                GameRecord.from(game.ruleset(game.recipe().rulesets().get(0)).start());
        return Terms.agree(
                        Entrant.ofEngine("tuned", () -> game.newEngine(ENGINE, one)),
                        Entrant.ofEngine("shipped", () -> game.newEngine(ENGINE, other)),
                        new Openings(start, OPENING_TURNS, seed),
                        Pace.patient(Limits.none().withNodes(nodes)),
                        game.recipe().maxTurns())
                .resigningAt(DECISIVE_LEAD);
    }
}
