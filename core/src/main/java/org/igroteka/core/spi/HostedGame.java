package org.igroteka.core.spi;

import java.util.List;
import org.igroteka.core.ErrorCode;
import org.igroteka.core.Game;
import org.igroteka.core.Ruleset;
import org.igroteka.core.dialect.RecordDialect;

/** How a game hands its capabilities to a {@link Catalogue}, which is where callers get the ones that they need. */
public interface HostedGame extends Game {
    Presenter presenter();

    RecordDialect dialect();

    Provers provers();

    Coach coach();

    List<PuzzleTheme> puzzleThemes();

    /** By default a position is the same only as itself. */
    default Folding folding() {
        return Folding.byText(position -> position.ruleset().id() + " " + position.text());
    }

    ScoreScale scoreScale();

    TimeoutRule timeoutRule();

    Bench bench();

    List<Ruleset> sampleRulesets();

    List<ErrorCode> errorCodes();
}
