package org.igroteka.server.archive;

import java.time.YearMonth;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.igroteka.core.dialect.RecordDates;
import org.igroteka.core.spi.Quote;
import org.igroteka.server.base.Refusal;

/** Dates as numbers that sort, such as 20240130. A part that is not known is zero. */
final class Days {
    private static final Pattern RECORDED = Pattern.compile("([0-9]{4})(?:[-./]([0-9?]{2})(?:[-./]([0-9?]{2}))?)?");
    private static final Pattern YEAR = Pattern.compile("(?<![0-9])[0-9]{4}(?![0-9])");
    private static final Pattern ASKED = Pattern.compile("([0-9]{4})(?:[-./]([0-9]{1,2})(?:[-./]([0-9]{1,2}))?)?");
    private static final int LAST = 99;

    private Days() {}

    /** As much as is sure of a record's date. Of one with two meanings, such as 01/02/2024, that is the year. */
    static int recorded(String date) {
        Matcher parts = RECORDED.matcher(date);
        if (parts.matches()) {
            return number(parts, 0);
        }
        Matcher year = YEAR.matcher(date);
        return year.find() ? Integer.parseInt(year.group()) * 10_000 : 0;
    }

    /** The start of a year, a month or a day that someone searches from. */
    static int first(String period) {
        return number(asked(period), 0);
    }

    /** The end of a year, a month or a day that someone searches to. */
    static int last(String period) {
        return number(asked(period), LAST);
    }

    private static Matcher asked(String period) {
        Matcher parts = ASKED.matcher(RecordDates.standard(period.strip()));
        if (!parts.matches() || !exists(part(parts, 1, 1), part(parts, 2, 1), part(parts, 3, 1))) {
            throw Refusal.BAD_REQUEST.because(Quote.of(period) + " is not a date, as 2024, 2024-01 and 2024-01-30 are");
        }
        return parts;
    }

    private static boolean exists(int year, int month, int day) {
        return month >= 1 && month <= 12 && YearMonth.of(year, month).isValidDay(day);
    }

    private static int number(Matcher parts, int unknown) {
        return part(parts, 1, unknown) * 10_000 + part(parts, 2, unknown) * 100 + part(parts, 3, unknown);
    }

    private static int part(Matcher parts, int group, int unknown) {
        String digits = parts.group(group);
        return digits == null || digits.contains("?") ? unknown : Integer.parseInt(digits);
    }
}
