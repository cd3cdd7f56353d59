package org.igroteka.dao;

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
import org.igroteka.dao.engine.DaoEngine;
import org.igroteka.dao.eval.DaoNetwork;
import org.igroteka.dao.record.DaoDialect;
import org.igroteka.dao.rules.DaoRuleset;
import org.igroteka.dao.rules.FoldedDao;
import org.igroteka.dao.rules.Refusal;
import org.igroteka.dao.tactics.DaoProver;
import org.igroteka.dao.view.DaoCoach;
import org.igroteka.dao.view.DaoPresenter;
import org.igroteka.dao.view.DaoTheme;
import org.igroteka.search.model.NetworkModel;
import org.igroteka.search.model.Recipe;
import org.igroteka.search.model.Trainable;
import org.igroteka.search.network.Network;

final class DaoGame implements HostedGame, Trainable {
    private static final double CENTIPOINTS_PER_LOGIT = 250;

    private static final Bench BENCH = new Bench(
            List.of(
                    "GG9GG/GG9GG/9rr2/13/3rr1r1r4/4r1rrr4/4r1r1r4/3r2rrr4/3r2rrr4/1RR10/1RGr9/11GG/11GG g 5",
                    "GG9GG/GG9GG/2rr1rr6/7r5/4r1rrr4/5r2r4/4r1r1r4/4r4r3/13/1GR1r4rRR1/1GR1r5RR1/13/13 g 10"),
            8);

    @Override
    public String id() {
        return DaoRuleset.GAME_ID;
    }

    @Override
    public String name() {
        return "Dao";
    }

    @Override
    public Ruleset ruleset(String id) {
        return DaoRuleset.of(this, id);
    }

    @Override
    public List<Ruleset> sampleRulesets() {
        return Stream.of("dao", "dao:held-throw", "dao:single-jump", "dao:country=d3-k10,capital=f6-h8")
                .map(this::ruleset)
                .toList();
    }

    @Override
    public Presenter presenter() {
        return new DaoPresenter();
    }

    @Override
    public Folding folding() {
        return FoldedDao::new;
    }

    @Override
    public RecordDialect dialect() {
        return new DaoDialect();
    }

    @Override
    public Engine newEngine(EngineOptions options) {
        return newEngine(options, DaoNetwork.SHIPPED.get());
    }

    @Override
    public Engine newEngine(EngineOptions options, Network network) {
        return new DaoEngine(options, network);
    }

    @Override
    public List<PuzzleTheme> puzzleThemes() {
        return List.of(DaoTheme.values());
    }

    @Override
    public Provers provers() {
        return DaoProver::new;
    }

    @Override
    public NetworkModel newNetworkModel() {
        return new DaoNetwork();
    }

    @Override
    public Recipe recipe() {
        return new Recipe(List.of("dao"), 6, 200, 4, 0.03, 0.7, 0.3, 0.003, 1);
    }

    @Override
    public Bench bench() {
        return BENCH;
    }

    @Override
    public Coach coach() {
        return new DaoCoach();
    }

    @Override
    public ScoreScale scoreScale() {
        return new ScoreScale(CENTIPOINTS_PER_LOGIT);
    }

    @Override
    public TimeoutRule timeoutRule() {
        // Nothing is captured, so neither side ever lacks the pieces to win.
        return (position, side) -> true;
    }

    @Override
    public List<ErrorCode> errorCodes() {
        return List.of(Refusal.values());
    }
}
