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

    ScoreScale scoreScale();

    TimeoutRule timeoutRule();

    Bench bench();

    List<Ruleset> sampleRulesets();

    List<ErrorCode> errorCodes();
}
