package org.igroteka.hive;

import java.util.List;
import java.util.stream.Stream;
import org.igroteka.core.Ruleset;
import org.igroteka.core.Side;
import org.igroteka.core.engine.Engine;
import org.igroteka.core.engine.EngineOptions;
import org.igroteka.core.spi.HostedGame;
import org.igroteka.core.spi.Presenter;
import org.igroteka.core.spi.Prover;
import org.igroteka.core.spi.RecordDialect;
import org.igroteka.hive.engine.HiveProver;
import org.igroteka.hive.engine.HiveSearcher;
import org.igroteka.hive.eval.HiveNetwork;
import org.igroteka.hive.record.HiveDialect;
import org.igroteka.hive.rules.HiveRuleset;
import org.igroteka.hive.view.HivePresenter;
import org.igroteka.search.DeepeningEngine;
import org.igroteka.search.Level;
import org.igroteka.search.model.Model;
import org.igroteka.search.model.Trainable;

/** Puts Hive's parts together. */
final class HiveGame implements HostedGame, Trainable {
    private static final List<Level> LEVELS = List.of(
            new Level(100, 2, 500),
            new Level(200, 2, 250),
            new Level(300, 2, 120),
            new Level(600, 3, 60),
            new Level(1_500, 6, 30),
            new Level(6_000, 10, 15),
            new Level(30_000, 16, 5),
            new Level(150_000, 64, 0));
    private static final double CENTIPOINTS_PER_LOGIT = 200;
    private static final Bench BENCH =
            new Bench(List.of("wQ@0,0 wS1@1,0 bS1@2,0 bQ@3,0 wA1@0,1 bA1@3,-1 wB1@-1,0 bG1@4,0 w"), 4);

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
        return HiveRuleset.of(id);
    }

    @Override
    public Engine newEngine(EngineOptions options) {
        return new DeepeningEngine(options, LEVELS, HiveSearcher::new);
    }

    @Override
    public List<Ruleset> sampleRulesets() {
        return Stream.of("hive", "hive:mlp,tournament", "hive:p")
                .map(this::ruleset)
                .toList();
    }

    @Override
    public String sideName(Side side) {
        return side == Side.FIRST ? "White" : "Black";
    }

    @Override
    public Presenter presenter() {
        return new HivePresenter();
    }

    @Override
    public RecordDialect dialect() {
        return new HiveDialect();
    }

    @Override
    public Prover newProver(long nodeBudget) {
        return new HiveProver(nodeBudget);
    }

    @Override
    public List<Model> models() {
        return List.of(new HiveNetwork());
    }

    @Override
    public Bench bench() {
        return BENCH;
    }

    @Override
    public double centipointsPerLogit() {
        return CENTIPOINTS_PER_LOGIT;
    }
}
