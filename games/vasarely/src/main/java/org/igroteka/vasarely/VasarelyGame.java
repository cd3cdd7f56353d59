package org.igroteka.vasarely;

import java.util.List;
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
import org.igroteka.search.DeepeningEngine;
import org.igroteka.search.model.Margin;
import org.igroteka.search.model.NetworkModel;
import org.igroteka.search.model.Recipe;
import org.igroteka.search.model.Tunable;
import org.igroteka.search.network.Network;
import org.igroteka.vasarely.engine.Levels;
import org.igroteka.vasarely.engine.Margins;
import org.igroteka.vasarely.engine.MateProver;
import org.igroteka.vasarely.engine.VasarelySearcher;
import org.igroteka.vasarely.eval.VasarelyNetwork;
import org.igroteka.vasarely.record.VasarelyDialect;
import org.igroteka.vasarely.rules.MatingMaterial;
import org.igroteka.vasarely.rules.Refusal;
import org.igroteka.vasarely.rules.VasarelyFolding;
import org.igroteka.vasarely.rules.VasarelyRuleset;
import org.igroteka.vasarely.view.VasarelyCoach;
import org.igroteka.vasarely.view.VasarelyPresenter;
import org.igroteka.vasarely.view.VasarelyTheme;

final class VasarelyGame implements HostedGame, Tunable {
    private static final double CENTIPOINTS_PER_LOGIT = 230;
    private static final Bench BENCH = new Bench(
            List.of(
                    "r3qk1hbr/p2hppp2p/1p1bnn1p2/2pp4p1/10/3P6/1QP7/3BNNBP2/PP1HPPP1PP/R4K1H1R w - - 0 11",
                    "r3qk3r/p3pph3/1p1b1n1p2/2pp1hp1p1/5nb1P1/3P5p/2P4B1P/3BNNPP2/PPQHPPH3/3R1K3R w - - 3 21",
                    "3r1k4/p3pph3/1pq2n1p2/2p2h2p1/2P5Pr/1P4pn1p/P2H3N1P/4N1PP2/2Q1PPH3/3R1K3R w - - 1 31",
                    "5k4/p3pph3/1pq2n1p2/2p5p1/2P2h3r/1P2H4p/P8P/4N5/4PPN3/3Q1KR3 w - - 1 41"),
            14);

    private final Presenter presenter = new VasarelyPresenter();

    @Override
    public String id() {
        return "vasarely";
    }

    @Override
    public String name() {
        return "Vasarely";
    }

    @Override
    public Ruleset ruleset(String id) {
        return VasarelyRuleset.of(this, id);
    }

    @Override
    public List<Ruleset> sampleRulesets() {
        return List.of(ruleset("vasarely"), ruleset("vasarely:no-en-passant"), ruleset("vasarely:rotated"));
    }

    @Override
    public Presenter presenter() {
        return presenter;
    }

    @Override
    public Folding folding() {
        return VasarelyFolding.INSTANCE;
    }

    @Override
    public RecordDialect dialect() {
        return new VasarelyDialect();
    }

    @Override
    public Engine newEngine(EngineOptions options) {
        return newEngine(options, VasarelyNetwork.SHIPPED.get());
    }

    @Override
    public Engine newEngine(EngineOptions options, Network network) {
        return engine(options, network, Margin.valuesOf(margins()));
    }

    @Override
    public Engine newEngine(EngineOptions options, int[] margins) {
        return engine(options, VasarelyNetwork.SHIPPED.get(), margins);
    }

    private static Engine engine(EngineOptions options, Network network, int[] margins) {
        return new DeepeningEngine(options, Levels.ALL, context -> new VasarelySearcher(context, network, margins));
    }

    @Override
    public List<Margins> margins() {
        return List.of(Margins.values());
    }

    @Override
    public List<PuzzleTheme> puzzleThemes() {
        return List.of(VasarelyTheme.values());
    }

    @Override
    public Provers provers() {
        return MateProver::new;
    }

    @Override
    public NetworkModel newNetworkModel() {
        return new VasarelyNetwork();
    }

    @Override
    public Recipe recipe() {
        return new Recipe(List.of("vasarely", "vasarely:rotated"), 8, 240, 2, 0.02, 0.85, 0.5, 0.022, 0.5);
    }

    @Override
    public Bench bench() {
        return BENCH;
    }

    @Override
    public Coach coach() {
        return new VasarelyCoach();
    }

    @Override
    public ScoreScale scoreScale() {
        return new ScoreScale(CENTIPOINTS_PER_LOGIT);
    }

    @Override
    public TimeoutRule timeoutRule() {
        return new MatingMaterial();
    }

    @Override
    public List<ErrorCode> errorCodes() {
        return List.of(Refusal.values());
    }
}
