package org.igroteka.core.review;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.igroteka.core.spi.Cause;
import org.igroteka.core.spi.Cause.Kind;
import org.igroteka.core.spi.Cause.Shape;

/** A cause as records spell it: {@code allows-win 2}, {@code frees-held d9} or {@code queen-crowded 1 3 0,1 in=2}. */
final class CauseText {
    static final String SHAPE = "[a-z-]{1,20}[\\w:,= -]{0,180}";
    static final String SENTENCE_SHAPE = Stream.of(Kind.values())
            .map(kind ->
                    kind.sentence().replace(".", "\\.").replace(" ", "\\s+").replaceAll("<[a-z]+>", "\\\\w+"))
            .collect(Collectors.joining("|"));

    private static final String NUMBER = "\\d{1,4}";
    private static final String REPLIES = "in=";

    private CauseText() {}

    static String sentence(Cause cause) {
        String sentence = cause.kind().sentence();
        return switch (cause.kind().shape()) {
            case PLAIN -> sentence;
            case WIN -> sentence.replace("<turns>", String.valueOf(cause.turns()));
            case PIECE -> sentence.replace("<piece>", String.valueOf(cause.piece()));
            case COUNTS ->
                sentence.replace("<played>", String.valueOf(cause.counts().get(0)))
                        .replace("<better>", String.valueOf(cause.counts().get(1)));
        };
    }

    static String write(Cause cause) {
        List<String> words = new ArrayList<>(List.of(code(cause.kind())));
        if (cause.piece() != null) {
            words.add(cause.piece());
        }
        cause.counts().forEach(count -> words.add(String.valueOf(count)));
        words.addAll(cause.cells());
        if (cause.kind().shape() == Shape.WIN) {
            words.add(String.valueOf(cause.turns()));
        } else if (cause.turns() > 0) {
            words.add(REPLIES + cause.turns());
        }
        return String.join(" ", words);
    }

    private static String code(Kind kind) {
        return kind.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    static Optional<Cause> read(String text) {
        List<String> words = List.of(text.strip().split(" +"));
        String last = words.get(words.size() - 1);
        boolean isLater = words.size() > 1 && last.matches(REPLIES + NUMBER);
        List<String> details = words.subList(1, words.size() - (isLater ? 1 : 0));
        return Stream.of(Kind.values())
                .filter(kind -> code(kind).equals(words.get(0)))
                .findFirst()
                .flatMap(kind -> of(kind, details))
                .map(cause -> isLater ? cause.after(Integer.parseInt(last.substring(REPLIES.length()))) : cause);
    }

    private static Optional<Cause> of(Kind kind, List<String> details) {
        List<Integer> numbers = new ArrayList<>();
        while (numbers.size() < details.size() && details.get(numbers.size()).matches(NUMBER)) {
            numbers.add(Integer.parseInt(details.get(numbers.size())));
        }
        int size = details.size();
        return Optional.ofNullable(
                switch (kind.shape()) {
                    case PLAIN -> new Cause(kind, 0, null, List.of(), details);
                    case WIN -> size == 1 && numbers.size() == 1 ? Cause.win(kind, numbers.get(0)) : null;
                    case PIECE ->
                        size < 2 ? null : new Cause(kind, 0, details.get(0), List.of(), details.subList(1, size));
                    case COUNTS ->
                        numbers.size() == 2 ? new Cause(kind, 0, null, numbers, details.subList(2, size)) : null;
                });
    }
}
