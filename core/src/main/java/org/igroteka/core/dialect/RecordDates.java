package org.igroteka.core.dialect;

import java.time.YearMonth;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The many ways in which records write a date. */
public final class RecordDates {
    /** A pattern, and the order of the day, the month and the year among its groups. */
    private record Shape(Pattern pattern, String order) {
        Shape(String pattern, String order) {
            this(Pattern.compile(pattern), order);
        }

        String field(Matcher match, char letter) {
            return match.group(order.indexOf(letter) + 1);
        }
    }

    private static final String NUMBER = "(\\d{1,2})";
    private static final String YEAR = "(\\d{4})";
    private static final String NAME = "(\\p{L}{3,12})\\.?";
    private static final String TIME = "(?:[ _T,].{0,40})?";
    private static final String EITHER_WAY = NUMBER + "[-/]" + NUMBER + "[-/]" + YEAR + TIME;
    private static final List<Shape> SHAPES = List.of(
            new Shape(YEAR + "[-./]" + NUMBER + "[-./]" + NUMBER + TIME, "ymd"),
            new Shape(NUMBER + "\\." + NUMBER + "\\." + YEAR + TIME, "dmy"),
            new Shape(EITHER_WAY, "dmy"),
            new Shape(EITHER_WAY, "mdy"),
            new Shape(NUMBER + "\\.?[ -](?:de )?" + NAME + "[ -](?:de )?" + YEAR + TIME, "dmy"),
            new Shape(NAME + " " + NUMBER + ",? " + YEAR + TIME, "mdy"),
            new Shape("\\p{L}{3} " + NAME + " " + NUMBER + " [\\d:]{8} \\S{1,12} " + YEAR, "mdy"));

    /**
     * In English, Russian, German, French, Spanish, Italian, Portuguese, Dutch and Polish. Java's own names would give
     * other results in the browser, whose build has no locale data.
     */
    private static final List<String> MONTHS = List.of(
            " january января январь janvier enero gennaio janeiro januari stycznia",
            " february февраля февраль février febrero febbraio fevereiro februari lutego",
            " march марта märz mars marzo março maart marca",
            " april апреля апрель avril abril aprile kwietnia",
            " may мая май mayo maggio maio mei maja",
            " june июня июнь juin junio giugno junho czerwca",
            " july июля июль juillet julio luglio julho lipca",
            " august августа août agosto augustus sierpnia",
            " september сентября сентябрь septembre septiembre settembre setembro września",
            " october октября октябрь oktober octobre octubre ottobre outubro października",
            " november ноября ноябрь novembre noviembre novembro listopada",
            " december декабря декабрь dezember décembre diciembre dicembre dezembro grudnia");

    private RecordDates() {}

    /** The date as PGN writes it, {@code 2024.01.30}, or the same text unless it has exactly one meaning. */
    public static String standard(String date) {
        Set<String> meanings =
                SHAPES.stream().flatMap(shape -> meanings(shape, date.strip())).collect(Collectors.toSet());
        return meanings.size() == 1 ? meanings.iterator().next() : date;
    }

    private static Stream<String> meanings(Shape shape, String date) {
        Matcher match = shape.pattern().matcher(date);
        if (!match.matches()) {
            return Stream.empty();
        }
        String year = shape.field(match, 'y');
        String written = shape.field(match, 'm').toLowerCase(Locale.ROOT);
        int day = Integer.parseInt(shape.field(match, 'd'));
        return IntStream.rangeClosed(1, MONTHS.size())
                .filter(month -> Character.isDigit(written.charAt(0))
                        ? month == Integer.parseInt(written)
                        : MONTHS.get(month - 1).contains(" " + written))
                .filter(month -> day >= 1
                        && day <= YearMonth.of(Integer.parseInt(year), month).lengthOfMonth())
                .mapToObj(month -> year + "." + twoDigits(month) + "." + twoDigits(day));
    }

    private static String twoDigits(int number) {
        return (number < 10 ? "0" : "") + number;
    }
}
