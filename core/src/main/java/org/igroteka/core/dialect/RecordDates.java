package org.igroteka.core.dialect;

import java.time.Month;
import java.time.YearMonth;
import java.time.format.TextStyle;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The many ways in which records write a date. */
public final class RecordDates {
    private static final String DAY = "(?<day>\\d{1,2})";
    private static final String YEAR = "(?<year>\\d{4})";
    private static final String NAME = "(?<month>\\p{L}{3,12})\\.?";
    private static final String NUMBER = "(?<month>\\d{1,2})";
    private static final String TIME = "(?:[ _T,].{0,40})?";
    private static final List<Pattern> SHAPES = Stream.of(
                    YEAR + "[-./]" + NUMBER + "[-./]" + DAY + TIME,
                    // With slashes the day and the month could be either way round, so those stay as they are.
                    DAY + "\\." + NUMBER + "\\." + YEAR + TIME,
                    DAY + "\\.?[ -](?:de )?" + NAME + "[ -](?:de )?" + YEAR + TIME,
                    NAME + " " + DAY + ",? " + YEAR + TIME,
                    "\\p{L}{3} " + NAME + " " + DAY + " [\\d:]{8} \\S{1,12} " + YEAR)
            .map(Pattern::compile)
            .toList();

    /** Loaded only for a month that is not in English, because the other languages' data is slow to load. */
    private static final class OtherLanguages {
        static final Map<String, Month> MONTHS = new HashMap<>();

        static {
            for (String language : List.of("ru", "de", "fr", "es", "it", "pt", "nl", "pl")) {
                Locale locale = Locale.forLanguageTag(language);
                for (Month month : Month.values()) {
                    MONTHS.put(month.getDisplayName(TextStyle.FULL, locale).toLowerCase(Locale.ROOT), month);
                }
            }
        }
    }

    private RecordDates() {}

    /** The date as PGN writes it, {@code 2024.01.30}, or the same text if its meaning is not certain. */
    public static String standard(String date) {
        return SHAPES.stream()
                .map(shape -> shape.matcher(date.strip()))
                .filter(Matcher::matches)
                .flatMap(match -> format(match).stream())
                .findFirst()
                .orElse(date);
    }

    private static Optional<String> format(Matcher match) {
        int year = Integer.parseInt(match.group("year"));
        int day = Integer.parseInt(match.group("day"));
        return month(match.group("month").toLowerCase(Locale.ROOT))
                .filter(month -> YearMonth.of(year, month).isValidDay(day))
                .map(month -> String.format(Locale.ROOT, "%04d.%02d.%02d", year, month.getValue(), day));
    }

    private static Optional<Month> month(String text) {
        boolean number = Character.isDigit(text.charAt(0));
        return Stream.of(Month.values())
                .filter(month -> number
                        ? month.getValue() == Integer.parseInt(text)
                        : month.name().toLowerCase(Locale.ROOT).startsWith(text))
                .findFirst()
                .or(() -> number ? Optional.empty() : Optional.ofNullable(OtherLanguages.MONTHS.get(text)));
    }
}
