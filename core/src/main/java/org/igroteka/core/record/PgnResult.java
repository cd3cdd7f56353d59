package org.igroteka.core.record;

import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.igroteka.core.Outcome;
import org.igroteka.core.Reason;
import org.igroteka.core.Side;

/** An outcome as PGN states it: a chess score, and a reason in the {@code Termination} tag. */
final class PgnResult {
    static final String UNFINISHED = "*";

    private static final String FIRST_WINS = "1-0";
    private static final String SECOND_WINS = "0-1";
    private static final String DRAW = "1/2-1/2";
    private static final String TIME_FORFEIT = "time forfeit";
    private static final Pattern REASON_CODE = Pattern.compile("(?!normal$|unterminated$)[a-z][a-z0-9-]{0,60}");
    private static final Map<String, String> SCORES = Map.of(
            FIRST_WINS,
            FIRST_WINS,
            SECOND_WINS,
            SECOND_WINS,
            DRAW,
            DRAW,
            UNFINISHED,
            UNFINISHED,
            "½-½",
            DRAW,
            "1/2",
            DRAW,
            "0.5-0.5",
            DRAW);

    private PgnResult() {}

    /** The standard spelling of a score, which people also type with a dash or a colon. */
    static Optional<String> scoreOf(String word) {
        return Optional.ofNullable(SCORES.get(
                word.replace('–', '-').replace('—', '-').replace('−', '-').replace(':', '-')));
    }

    static String score(Optional<Outcome> outcome) {
        if (outcome.isEmpty() || outcome.get().reason().equals(Reason.ABORTED)) {
            return UNFINISHED;
        }
        if (outcome.get() instanceof Outcome.Win win) {
            return win.winner() == Side.FIRST ? FIRST_WINS : SECOND_WINS;
        }
        return DRAW;
    }

    static Optional<Outcome> outcome(String score, Reason reason) {
        return switch (score) {
            case FIRST_WINS -> Optional.of(new Outcome.Win(Side.FIRST, reason));
            case SECOND_WINS -> Optional.of(new Outcome.Win(Side.SECOND, reason));
            case DRAW -> Optional.of(new Outcome.Draw(reason));
            default -> reason.equals(Reason.ABORTED) ? Optional.of(new Outcome.Draw(reason)) : Optional.empty();
        };
    }

    static Optional<String> termination(Outcome outcome) {
        Reason reason = outcome.reason();
        if (reason.equals(Reason.RECORDED)) {
            return Optional.empty();
        }
        return Optional.of(reason.equals(Reason.TIME) ? TIME_FORFEIT : reason.code());
    }

    /** The reason that a {@code Termination} tag names, unless it is prose or says nothing. */
    static Optional<Reason> reason(String termination) {
        String text = termination.strip().toLowerCase(Locale.ROOT);
        if (text.equals(TIME_FORFEIT)) {
            return Optional.of(Reason.TIME);
        }
        return REASON_CODE.matcher(text).matches() ? Optional.of(new Reason(text)) : Optional.empty();
    }
}
