package org.igroteka.core.record;

import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.igroteka.core.Outcome;
import org.igroteka.core.Reason;

/**
 * Why a game ended, as tags. PGN allows only a few values in {@code Termination}, so the exact reason has a tag of its
 * own. Release 0.1.0 put that reason in {@code Termination} itself, and other programs put prose there.
 */
final class Termination {
    static final String TAG = "Termination";
    static final String REASON = "TerminationReason";
    static final String DETAILS = "TerminationDetails";

    private static final String NORMAL = "normal";
    private static final String UNTERMINATED = "unterminated";
    private static final String TIME_FORFEIT = "time forfeit";
    private static final String ABANDONED = "abandoned";
    private static final String INFRACTION = "rules infraction";
    private static final Set<String> ALLOWED =
            Set.of(ABANDONED, "adjudication", "death", "emergency", NORMAL, INFRACTION, TIME_FORFEIT, UNTERMINATED);
    private static final Map<String, String> ABNORMAL = Map.ofEntries(
            Map.entry(Reason.TIME.code(), TIME_FORFEIT),
            Map.entry(Reason.ABORTED.code(), ABANDONED),
            // The ways in which an engine forfeits a game of a match.
            Map.entry("crash", ABANDONED),
            Map.entry("illegal-move", INFRACTION),
            Map.entry("bad-output", INFRACTION));
    private static final Pattern CODE = Pattern.compile("[a-z][a-z0-9-]{0,60}");

    private Termination() {}

    /** The reason that the tags name, unless they hold prose or say nothing. */
    static Optional<Reason> reason(Map<String, String> tags) {
        return reasonIn(tags, REASON).or(() -> reasonIn(tags, TAG));
    }

    /** Removes from a game's tags what its outcome says too. */
    static void removeFrom(Map<String, String> tags, Optional<Outcome> outcome) {
        if (outcome.isPresent()) {
            boolean implied = known(outcome).map(Termination::standard).equals(Optional.of(value(tags, TAG)));
            if (implied || reasonIn(tags, TAG).isPresent()) {
                tags.remove(TAG);
            }
            tags.remove(REASON);
        }
        moveProseToDetails(tags);
    }

    /** Adds to a game's tags what its outcome says. */
    static void addTo(Map<String, String> tags, Optional<Outcome> outcome) {
        moveProseToDetails(tags);
        known(outcome).ifPresent(reason -> {
            tags.putIfAbsent(TAG, standard(reason));
            if (!reason(tags).equals(Optional.of(reason))) {
                tags.put(REASON, reason.code());
            }
        });
    }

    private static void moveProseToDetails(Map<String, String> tags) {
        String value = value(tags, TAG);
        if (ALLOWED.contains(value)) {
            tags.put(TAG, value);
            return;
        }
        String prose = tags.remove(TAG);
        if (prose != null && !prose.isBlank()) {
            tags.merge(DETAILS, prose, (details, more) -> details + "; " + more);
        }
    }

    private static Optional<Reason> known(Optional<Outcome> outcome) {
        return outcome.map(Outcome::reason).filter(reason -> !reason.equals(Reason.RECORDED));
    }

    private static String standard(Reason reason) {
        return ALLOWED.contains(reason.code()) ? reason.code() : ABNORMAL.getOrDefault(reason.code(), NORMAL);
    }

    private static Optional<Reason> reasonIn(Map<String, String> tags, String name) {
        String value = value(tags, name);
        return switch (value) {
            case NORMAL, UNTERMINATED -> Optional.empty();
            case TIME_FORFEIT -> Optional.of(Reason.TIME);
            default -> CODE.matcher(value).matches() ? Optional.of(new Reason(value)) : Optional.empty();
        };
    }

    private static String value(Map<String, String> tags, String name) {
        return tags.getOrDefault(name, "").strip().toLowerCase(Locale.ROOT);
    }
}
