package org.igroteka.core.review;

import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.igroteka.core.engine.Score;
import org.jspecify.annotations.Nullable;

/**
 * A turn's comment, with what a review wrote told apart from the rest, so that a page can show it in any language and
 * a second review can replace it: {@code [%eval #-2] [%why allows-win 2] This allows a win in 2.}
 *
 * @param evaluation of the position after the turn, for the first side
 */
public record Notes(@Nullable Score evaluation, @Nullable Cause cause, String text) {
    /** Some programs add the depth after a comma. */
    private static final Pattern EVAL = Pattern.compile("\\[%eval (" + Evaluations.SHAPE + ")(?:,\\d{1,3})?] ?");

    private static final Pattern WHY = Pattern.compile("\\[%why (" + Cause.SHAPE + ")] ?");

    public static Notes read(String comment) {
        Matcher eval = EVAL.matcher(comment);
        Score evaluation = eval.find() ? Evaluations.read(eval.group(1)).orElse(null) : null;
        String text = eval.replaceFirst("");
        Matcher why = WHY.matcher(text);
        Cause cause = why.find() ? Cause.read(why.group(1)).orElse(null) : null;
        if (cause != null) {
            text = why.replaceFirst("").replaceFirst(Pattern.quote(cause.sentence()) + " ?", "");
        }
        return new Notes(evaluation, cause, text.strip());
    }

    public String write() {
        StringJoiner comment = new StringJoiner(" ");
        if (evaluation != null) {
            comment.add("[%eval " + Evaluations.write(evaluation) + "]");
        }
        if (cause != null) {
            comment.add("[%why " + cause.write() + "]").add(cause.sentence());
        }
        return comment.add(text).toString().strip();
    }
}
