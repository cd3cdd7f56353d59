package org.igroteka.play.lessons;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a learner's turn must do: all that is stated here, so any legal turn meets an empty goal.
 *
 * @param moves regular expressions, each to be matched by the two cells of some action, as in {@code e2 e4}
 * @param aid a mark that the board's aids then show, as in {@code pinned e7}
 * @param winsIn the turns within which the learner wins, this one included
 * @param survives that the opponent cannot then win at once
 * @param refused the code of the rule to break; no legal turn meets such a goal
 */
public record Goal(
        @Nullable List<String> moves,
        @Nullable String aid,
        @Nullable Integer winsIn,
        @Nullable Boolean survives,
        @Nullable String refused) {

    boolean needsProof() {
        return Boolean.TRUE.equals(survives) || winsIn != null;
    }
}
