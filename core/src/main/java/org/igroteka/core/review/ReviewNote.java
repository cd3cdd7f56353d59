package org.igroteka.core.review;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.igroteka.core.Turn;
import org.igroteka.core.engine.Score;
import org.igroteka.core.record.AnnotatedTurn;
import org.igroteka.core.record.Line;
import org.igroteka.core.spi.Cause;
import org.jspecify.annotations.Nullable;

/**
 * What a review wrote in a turn's comment. It ends with {@code [%review]}, which names the mark and the variation that
 * the review added, so that whatever else the turn has is known to be a person's:
 *
 * <pre>{@code
 * [%eval #1] [%why allows-win 1] This allows a win in 1. [%better e9e7] [%review blunder marked line=5c1e07aa]
 * }</pre>
 *
 * @param text the note as it stands in the comment
 * @param evaluation of the position after the turn, for the first side; null if the turn ended the game
 * @param severity null if the turn is sound
 * @param better the turn to play instead
 * @param punishment the best play after the turn, as the comment spells it
 * @param slide the one that begins with this turn
 * @param marked whether the review added the severity's NAG
 * @param line the {@link Verdict#fingerprint} of the variation that the review added
 */
public record ReviewNote(
        String text,
        @Nullable Score evaluation,
        @Nullable Severity severity,
        @Nullable Cause cause,
        @Nullable String better,
        List<String> punishment,
        @Nullable Slide slide,
        boolean deep,
        boolean marked,
        @Nullable String line) {

    private static final String SIGNATURE = "[%review";
    private static final String SLIDE_SENTENCE = "A slow slide begins here.";
    private static final String EVAL = "(?:\\[%eval (" + Evaluations.SHAPE + ")]\\s+)?";
    private static final String WHY = "\\[%why (" + CauseText.SHAPE + ")]\\s+(?:" + CauseText.SENTENCE_SHAPE + ")";
    private static final String SLIDE = "\\[%slide (\\d{1,4})(?: (" + CauseText.SHAPE + "))?]\\s+"
            + SLIDE_SENTENCE.replace(".", "\\.").replace(" ", "\\s+") + "\\s+";
    private static final Pattern NOTE = Pattern.compile(EVAL
            + "(?:" + WHY + "\\s+)?"
            + "(?:\\[%better ([^\\]]{1,200})]\\s+)?"
            + "(?:\\[%punish ([^\\]]{1,600})]\\s+)?"
            + "(?:" + SLIDE + ")?"
            + "\\[%review(?: (" + Evaluations.SHAPE + "))?(?: (inaccuracy|mistake|blunder))?"
            + "( deep)?( marked)?(?: line=([0-9a-f]{1,8}))?]");

    /** Release 0.1.0 did not sign its notes. Only those that give a cause can be told from a person's. */
    private static final Pattern UNSIGNED_NOTE = Pattern.compile(EVAL + WHY);

    public static Optional<ReviewNote> of(AnnotatedTurn turn) {
        if (!turn.comment().contains("[%")) {
            return Optional.empty();
        }
        Matcher note = NOTE.matcher(turn.comment());
        if (note.find()) {
            String evaluation = note.group(7) != null ? note.group(7) : note.group(1);
            return Optional.of(new ReviewNote(
                    note.group(),
                    evaluation(evaluation),
                    note.group(8) == null ? null : Severity.named(note.group(8)),
                    cause(note.group(2)),
                    note.group(3),
                    note.group(4) == null ? List.of() : List.of(note.group(4).split(";")),
                    note.group(5) == null ? null : new Slide(Integer.parseInt(note.group(5)), cause(note.group(6))),
                    note.group(9) != null,
                    note.group(10) != null,
                    note.group(11)));
        }
        Matcher unsigned = UNSIGNED_NOTE.matcher(turn.comment());
        return unsigned.find() ? Optional.of(unsigned(unsigned, turn)) : Optional.empty();
    }

    /** Its mark and its better turn came first. The variation may be one that a person wrote, so it is not claimed. */
    private static ReviewNote unsigned(Matcher note, AnnotatedTurn turn) {
        Severity severity =
                turn.nags().stream().findFirst().flatMap(Severity::markedBy).orElse(null);
        String better = turn.variations().stream()
                .map(Line::turns)
                .flatMap(List::stream)
                .map(first -> first.turn().notation())
                .findFirst()
                .orElse(null);
        return new ReviewNote(
                note.group(),
                evaluation(note.group(1)),
                severity,
                cause(note.group(2)),
                better,
                List.of(),
                null,
                false,
                true,
                null);
    }

    private static @Nullable Score evaluation(@Nullable String text) {
        return text == null ? null : Evaluations.read(text).orElse(null);
    }

    private static @Nullable Cause cause(@Nullable String text) {
        return text == null ? null : CauseText.read(text).orElse(null);
    }

    /** A comment that begins with a verdict's note, and goes on with what it said before. */
    static String write(Verdict verdict, boolean marked, @Nullable String line, String comment) {
        StringBuilder note = new StringBuilder();
        StringBuilder signature = new StringBuilder(SIGNATURE);
        Score evaluation = verdict.evaluation();
        // A comment has room for one [%eval], and one that is there already is somebody else's.
        if (evaluation != null && comment.contains("[%eval ")) {
            signature.append(' ').append(Evaluations.write(evaluation));
        } else if (evaluation != null) {
            note.append("[%eval ").append(Evaluations.write(evaluation)).append("] ");
        }
        Fault fault = verdict.fault();
        if (fault != null) {
            Cause cause = fault.cause();
            note.append("[%why " + CauseText.write(cause) + "] " + CauseText.sentence(cause) + " ");
            note.append("[%better ").append(fault.better().get(0).notation()).append("] ");
            List<String> punishment =
                    fault.punishment().stream().map(Turn::notation).toList();
            note.append(punishment.isEmpty() ? "" : "[%punish " + String.join(";", punishment) + "] ");
            signature.append(' ').append(fault.severity().id());
        }
        signature.append(verdict.deep() ? " deep" : "");
        signature.append(marked ? " marked" : "").append(line == null ? "" : " line=" + line);
        return note + signature.toString() + "]" + (comment.isEmpty() ? "" : " " + comment);
    }

    /** The comment that holds this note, with this slide in place of any that the note had. */
    String withSlide(@Nullable Slide found, String comment) {
        int signature = text.lastIndexOf(SIGNATURE);
        if (signature < 0 || Objects.equals(found, slide)) {
            return comment;
        }
        Cause change = found == null ? null : found.cause();
        String told = found == null
                ? ""
                : "[%slide " + found.turns() + (change == null ? "" : " " + CauseText.write(change)) + "] "
                        + SLIDE_SENTENCE + " ";
        int start = comment.indexOf(text);
        int from = slide == null ? signature : text.lastIndexOf("[%slide ");
        return comment.substring(0, start + from) + told + comment.substring(start + signature);
    }

    /** The comment that holds this note, without it. */
    String removeFrom(String comment) {
        int start = comment.indexOf(text);
        int end = start + text.length();
        return comment.substring(0, start) + comment.substring(comment.startsWith(" ", end) ? end + 1 : end);
    }
}
