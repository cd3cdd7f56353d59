package org.igroteka.browser;

import java.util.ArrayList;
import java.util.List;
import org.igroteka.browser.analysis.AnalysisCalls;
import org.igroteka.browser.analysis.ReviewCalls;
import org.igroteka.browser.bench.BenchCalls;
import org.igroteka.browser.bridge.Call;
import org.igroteka.browser.bridge.CallTable;
import org.igroteka.browser.bridge.Engines;
import org.igroteka.browser.explorer.ExplorerCalls;
import org.igroteka.browser.games.GameCalls;
import org.igroteka.browser.games.HelpCalls;
import org.igroteka.browser.games.LinkCalls;
import org.igroteka.browser.lessons.LessonCalls;
import org.igroteka.browser.positions.PositionCalls;
import org.igroteka.browser.puzzles.PuzzleCalls;
import org.igroteka.core.spi.Catalogue;
import org.igroteka.dao.Dao;
import org.igroteka.hive.Hive;
import org.igroteka.vasarely.Vasarely;

/** The games that the browser offers, and all that the page can ask about them. */
public final class Calls {
    public static final Catalogue GAMES = Catalogue.of(Hive.game(), Dao.game(), Vasarely.game());

    private Calls() {}

    public static CallTable table() {
        Engines engines = new Engines();
        List<Call<?, ?>> calls = new ArrayList<>();
        calls.addAll(LessonCalls.calls(GAMES));
        calls.addAll(PuzzleCalls.calls(GAMES));
        calls.addAll(PositionCalls.calls(GAMES));
        calls.addAll(ExplorerCalls.calls(GAMES));
        calls.addAll(GameCalls.calls(GAMES, engines));
        calls.addAll(LinkCalls.calls(GAMES));
        calls.addAll(HelpCalls.calls(GAMES, engines));
        calls.addAll(AnalysisCalls.calls(GAMES, engines));
        calls.addAll(ReviewCalls.calls(GAMES, engines));
        calls.addAll(BenchCalls.calls(GAMES, engines));
        return new CallTable(calls);
    }
}
