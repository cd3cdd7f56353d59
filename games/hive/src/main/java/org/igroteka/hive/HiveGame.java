package org.igroteka.hive;

import java.util.List;
import java.util.stream.Stream;
import org.igroteka.core.ErrorCode;
import org.igroteka.core.Ruleset;
import org.igroteka.core.dialect.RecordDialect;
import org.igroteka.core.engine.Engine;
import org.igroteka.core.engine.EngineOptions;
import org.igroteka.core.spi.Bench;
import org.igroteka.core.spi.Coach;
import org.igroteka.core.spi.Folding;
import org.igroteka.core.spi.HostedGame;
import org.igroteka.core.spi.Presenter;
import org.igroteka.core.spi.Provers;
import org.igroteka.core.spi.PuzzleTheme;
import org.igroteka.core.spi.ScoreScale;
import org.igroteka.core.spi.TimeoutRule;
import org.igroteka.hive.engine.HiveProver;
import org.igroteka.hive.engine.HiveSearcher;
import org.igroteka.hive.engine.Levels;
import org.igroteka.hive.engine.Margins;
import org.igroteka.hive.eval.HiveNetwork;
import org.igroteka.hive.record.HiveDialect;
import org.igroteka.hive.rules.FoldedHive;
import org.igroteka.hive.rules.HiveRuleset;
import org.igroteka.hive.rules.Refusal;
import org.igroteka.hive.view.HiveCoach;
import org.igroteka.hive.view.HivePresenter;
import org.igroteka.hive.view.HiveTheme;
import org.igroteka.search.DeepeningEngine;
import org.igroteka.search.model.Margin;
import org.igroteka.search.model.NetworkModel;
import org.igroteka.search.model.Recipe;
import org.igroteka.search.model.Tunable;
import org.igroteka.search.network.Network;

/** Puts Hive's parts together. */
final class HiveGame implements HostedGame, Tunable {

    private static final double CENTIPOINTS_PER_LOGIT = 200;
    private static final Bench BENCH = new Bench(
            List.of(
                    "bA2@-1,-2 wS1@1,-2 wA2@2,-2 bQ@-2,-1 bG1@-1,-1 bS1@0,-1 wB1@0,0 wG1@1,0 wQ@0,1 wA1@-3,2 bB1@-2,2"
                            + " bA1@-1,2 bB2@-1,3 w",
                    "bA3@1,-3 wA1@3,-3 wA2@0,-2 bB1@2,-2 bA1@3,-2 wG1@0,-1 bQ@1,-1 wS2@2,-1 bG1@-1,0 wB1@0,0 wB2@1,0"
                            + " wS1@2,0 bA2@4,0 wQ@0,1 wG3@1,1 wG2@2,1 wA3@3,1 bB2@-1,2 b",
                    "bA2@1,-5 wB1@2,-5 wS2@2,-4 bQ@1,-3 bA3@-1,-2 bB1@0,-2 bB2@4,-2 wA1@-2,-1 bG1@0,-1 wG1@1,-1 wQ@2,-1"
                            + " bS1@3,-1 wS1@1,0 wA2@1,1 bA1@2,1 wA3@2,2 w",
                    "wA1@1,-3 wA2@-2,-2 bS1@1,-2 wS1@3,-2 bA2@-2,-1 bB2@-1,-1 bQ@1,-1 bG1@2,-1 bS2@-2,0 wQ@-1,0 wG1@0,0"
                            + " wB2@1,0 bG2@-3,1 wB1@-1,1 wG2+bB1@0,1 bA3@1,1 wS2@2,1 bA1@-2,2 wA3@1,2 w"),
            11);

    @Override
    public String id() {
        return HiveRuleset.GAME_ID;
    }

    @Override
    public String name() {
        return "Hive";
    }

    @Override
    public Ruleset ruleset(String id) {
        return HiveRuleset.of(this, id);
    }

    @Override
    public Engine newEngine(EngineOptions options) {
        return newEngine(options, HiveNetwork.SHIPPED.get());
    }

    @Override
    public Engine newEngine(EngineOptions options, Network network) {
        return engine(options, network, Margin.valuesOf(margins()));
    }

    @Override
    public Engine newEngine(EngineOptions options, int[] margins) {
        return engine(options, HiveNetwork.SHIPPED.get(), margins);
    }

    private static Engine engine(EngineOptions options, Network network, int[] margins) {
        return new DeepeningEngine(options, Levels.ALL, context -> new HiveSearcher(context, network, margins));
    }

    @Override
    public List<Margins> margins() {
        return List.of(Margins.values());
    }

    @Override
    public List<Ruleset> sampleRulesets() {
        return Stream.of("hive", "hive:mlp,tournament", "hive:p")
                .map(this::ruleset)
                .toList();
    }

    @Override
    public Presenter presenter() {
        return new HivePresenter();
    }

    @Override
    public Folding folding() {
        return FoldedHive::new;
    }

    @Override
    public RecordDialect dialect() {
        return new HiveDialect(HiveRuleset.base(this));
    }

    @Override
    public List<PuzzleTheme> puzzleThemes() {
        return List.of(HiveTheme.values());
    }

    @Override
    public Provers provers() {
        return HiveProver::new;
    }

    @Override
    public NetworkModel newNetworkModel() {
        return new HiveNetwork();
    }

    @Override
    public Recipe recipe() {
        return new Recipe(
                List.of("hive:mlp", "hive", "hive:mlp,tournament", "hive:tournament", "hive:p", "hive:ml"),
                7,
                100,
                4,
                0.03,
                0.75,
                1,
                0.012,
                0.5);
    }

    @Override
    public Bench bench() {
        return BENCH;
    }

    @Override
    public Coach coach() {
        return new HiveCoach();
    }

    @Override
    public ScoreScale scoreScale() {
        return new ScoreScale(CENTIPOINTS_PER_LOGIT);
    }

    @Override
    public TimeoutRule timeoutRule() {
        // Nothing is captured, so either side can always still surround the other's queen.
        return (position, side) -> true;
    }

    @Override
    public List<ErrorCode> errorCodes() {
        return List.of(Refusal.values());
    }
}
