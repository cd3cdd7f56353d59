package org.igroteka.core.spi;

import java.util.List;
import org.igroteka.core.ErrorCode;
import org.igroteka.core.Game;
import org.igroteka.core.Outcome;
import org.igroteka.core.Position;
import org.igroteka.core.Ruleset;
import org.igroteka.core.Side;
import org.igroteka.core.dialect.RecordDialect;
import org.igroteka.core.engine.Score;

/** How a game hands its capabilities to a {@link Catalogue}, which is where callers get the ones that they need. */
public interface HostedGame extends Game {
    Presenter presenter();

    RecordDialect dialect();

    Provers provers();

    ScoreScale scoreScale();

    TimeoutRule timeoutRule();

    Bench bench();

    List<Ruleset> sampleRulesets();

    List<ErrorCode> errorCodes();

    // The rest goes when its last callers take their capabilities from the catalogue.

    static HostedGame of(Game game) {
        return (HostedGame) game;
    }

    static HostedGame of(Position position) {
        return of(position.game());
    }

    default Prover newProver(long nodeBudget) {
        return provers().create(nodeBudget);
    }

    default String learningData(String name) {
        return LearningFiles.read(this, name);
    }

    default double winningChance(Score score) {
        return scoreScale().winningChance(score);
    }

    default Outcome outcomeOnTime(Position position, Side flagged) {
        return timeoutRule().outcome(position, flagged);
    }

    default String sideName(Side side) {
        return presenter().sideName(side);
    }

    default double centipointsPerLogit() {
        return scoreScale().centipointsPerLogit();
    }
}
