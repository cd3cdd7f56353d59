package org.igroteka.core.review;

import java.math.BigDecimal;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.igroteka.core.Outcome;
import org.igroteka.core.Side;
import org.igroteka.core.engine.Score;

/** Scores as records give them: for the first side, in points such as {@code -0.35} or as a win, {@code #3}. */
public final class Evaluations {
    static final String SHAPE = "#[+-]?\\d{1,4}|[+-]?\\d{1,5}(?:\\.\\d{1,4})?";
    private static final int DECIMALS = 2;

    /** Some programs add the depth after a comma. */
    private static final Pattern COMMAND = Pattern.compile("\\[%eval (" + SHAPE + ")(?:,\\d{1,3})?]");

    private Evaluations() {}

    /** One side's score as the other sees it. */
    static Score reversed(Score score) {
        if (score instanceof Score.Estimate estimate) {
            return new Score.Estimate(-estimate.centipoints());
        }
        return score instanceof Score.ForcedWin win
                ? new Score.ForcedLoss(win.turns())
                : new Score.ForcedWin(((Score.ForcedLoss) score).turns());
    }

    /** What a turn is worth to the side that played it, given the same side's score after it. */
    static Score oneTurnEarlier(Score score) {
        return score instanceof Score.ForcedWin win ? new Score.ForcedWin(win.turns() + 1) : score;
    }

    static boolean isForced(Score score) {
        return !(score instanceof Score.Estimate);
    }

    /** A side's score as the first side sees it, or the first side's as that side does. */
    public static Score forFirst(Score score, Side whose) {
        return whose == Side.FIRST ? score : reversed(score);
    }

    /** The score of a game that is over. */
    public static Score of(Outcome outcome, Side whose) {
        if (outcome instanceof Outcome.Draw) {
            return new Score.Estimate(0);
        }
        return outcome.isWinFor(whose) ? new Score.ForcedWin(0) : new Score.ForcedLoss(0);
    }

    public static String write(Score score) {
        if (score instanceof Score.Estimate estimate) {
            return BigDecimal.valueOf(estimate.centipoints(), DECIMALS).toPlainString();
        }
        return score instanceof Score.ForcedWin win ? "#" + win.turns() : "#-" + ((Score.ForcedLoss) score).turns();
    }

    /** The evaluation that a comment gives as {@code [%eval]}, whoever wrote it. */
    public static Optional<Score> inComment(String comment) {
        Matcher command = COMMAND.matcher(comment);
        return command.find() ? read(command.group(1)) : Optional.empty();
    }

    public static Optional<Score> read(String text) {
        if (!text.matches(SHAPE)) {
            return Optional.empty();
        }
        if (!text.startsWith("#")) {
            return Optional.of(new Score.Estimate(
                    new BigDecimal(text).movePointRight(DECIMALS).intValue()));
        }
        int turns = Math.abs(Integer.parseInt(text.substring(1)));
        return Optional.of(text.startsWith("#-") ? new Score.ForcedLoss(turns) : new Score.ForcedWin(turns));
    }
}
