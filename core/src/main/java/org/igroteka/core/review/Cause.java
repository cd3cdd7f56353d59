package org.igroteka.core.review;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Why a turn was bad, as far as the rules can say.
 *
 * @param turns the length of the win that was allowed or missed, and otherwise 0
 * @param cells the piece concerned, or the two ends of a threat
 */
public record Cause(Kind kind, int turns, List<String> cells) {
    static final String SHAPE = "[a-z-]{1,20}(?: [\\w:,-]{1,20})?(?: [\\w:,-]{1,20})?";
    static final String SENTENCE_SHAPE = Stream.of(Kind.values())
            .map(kind ->
                    kind.sentence.replace("N.", "\\d{1,4}.").replace(".", "\\.").replace(" ", "\\s+"))
            .collect(Collectors.joining("|"));

    /** The causes, the most telling first. */
    public enum Kind {
        LOSES_AT_ONCE("This loses the game at once."),
        ALLOWS_WIN("This allows a win in N."),
        MISSES_WIN("This misses a win in N."),
        FREES_PINNED("This frees a pinned piece."),
        FREES_HELD("This frees a held piece."),
        IGNORES_THREAT("This leaves a threat unanswered."),
        EXPOSES_PIECE("This puts the piece under attack.");

        private final String sentence;

        Kind(String sentence) {
            this.sentence = sentence;
        }

        boolean hasTurns() {
            return this == ALLOWS_WIN || this == MISSES_WIN;
        }

        String code() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
    }

    public Cause {
        cells = List.copyOf(cells);
    }

    static Cause win(Kind kind, int turns) {
        return new Cause(kind, turns, List.of());
    }

    static Cause at(Kind kind, String... cells) {
        return new Cause(kind, 0, List.of(cells));
    }

    String sentence() {
        return kind.sentence.replace("N.", turns + ".");
    }

    /** The form that {@link #read} takes, such as {@code allows-win 2} or {@code frees-held d9}. */
    String write() {
        return (kind.code() + " " + (kind.hasTurns() ? turns : String.join(" ", cells))).strip();
    }

    /** Reads a text that has the {@link #SHAPE}. */
    static Optional<Cause> read(String text) {
        List<String> words = List.of(text.split(" "));
        return Stream.of(Kind.values())
                .filter(kind -> kind.code().equals(words.get(0)))
                .findFirst()
                .flatMap(kind -> of(kind, words.subList(1, words.size())));
    }

    private static Optional<Cause> of(Kind kind, List<String> details) {
        if (!kind.hasTurns()) {
            return Optional.of(new Cause(kind, 0, details));
        }
        boolean isCount = details.size() == 1 && details.get(0).matches("\\d{1,4}");
        return isCount ? Optional.of(win(kind, Integer.parseInt(details.get(0)))) : Optional.empty();
    }
}
