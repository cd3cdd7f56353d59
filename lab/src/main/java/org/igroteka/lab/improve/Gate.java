package org.igroteka.lab.improve;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.igroteka.core.GameRecord;
import org.igroteka.core.engine.EngineOptions;
import org.igroteka.core.engine.Limits;
import org.igroteka.core.spi.Catalogue;
import org.igroteka.lab.match.Entrant;
import org.igroteka.lab.match.Match;
import org.igroteka.lab.match.Openings;
import org.igroteka.lab.match.Pace;
import org.igroteka.lab.match.Schedule;
import org.igroteka.lab.match.Sprt;
import org.igroteka.lab.match.Terms;
import org.igroteka.search.model.Recipe;
import org.igroteka.search.model.Trainable;
import org.igroteka.search.network.Network;

/** The match that a candidate network must win, by an SPRT, to be promoted. */
final class Gate {
    private static final Sprt SPRT = new Sprt(0, 20);
    private static final int OPENING_TURNS = 4;
    private static final long NODES = 4_000;
    private static final Duration MOVE_TIME = Duration.ofMillis(20);

    /** The match's own summary, and its verdict. */
    record Result(boolean passed, List<String> summary) {}

    private final Catalogue catalogue;
    private final Trainable game;
    private final Plan plan;

    Gate(Catalogue catalogue, Trainable game, Plan plan) {
        this.catalogue = catalogue;
        this.game = game;
        this.plan = plan;
    }

    Result play(Network candidate, Network best, long seed, Path folder, PrintWriter progress)
            throws IOException, InterruptedException {
        // Equal nodes need no idle machine, but are fair only between networks of one speed.
        boolean equallyFast = best.width() == candidate.width();
        Limits limits =
                equallyFast ? Limits.none().withNodes(NODES) : Limits.none().withMoveTime(MOVE_TIME);
        Recipe recipe = game.recipe();
        Terms terms = Terms.agree(
                entrant("candidate", candidate),
                entrant("best", best),
                new Openings(
                        GameRecord.from(game.ruleset(recipe.rulesets().get(0)).start()), OPENING_TURNS, seed),
                Pace.patient(limits),
                recipe.maxTurns());
        Path pgn = folder.resolve("gate-" + Manifest.checksum(candidate) + ".pgn");
        Schedule schedule = new Schedule(
                plan.gateGames(), plan.threads(), Optional.of(SPRT), Optional.of(pgn), true, Optional.empty());
        Match match = new Match(catalogue, terms, schedule, progress);
        List<String> summary = match.run();
        return new Result(match.isH1Accepted(), summary);
    }

    private Entrant entrant(String name, Network network) {
        return Entrant.ofEngine(name, () -> game.newEngine(EngineOptions.defaults(), network));
    }
}
