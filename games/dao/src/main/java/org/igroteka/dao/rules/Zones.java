package org.igroteka.dao.rules;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.igroteka.core.spi.Quote;
import org.igroteka.dao.board.Board;
import org.igroteka.dao.board.Cells;
import org.igroteka.dao.board.Layout;
import org.igroteka.dao.board.Zone;

/** Reads the zones that a user states, and refuses those that no game could be played on. */
final class Zones {
    /** Room for every rider and every giant, so that a rider can always land. */
    private static final int SMALLEST_COUNTRY = Board.RIDERS + Board.GIANTS * Board.HOLDING_RIDERS;

    private static final Pattern CORNERS = Pattern.compile("([a-z][0-9]{1,2})-([a-z][0-9]{1,2})");

    private Zones() {}

    /** Reads two opposite corners, such as {@code c3-k11}. */
    static Zone parse(String text) {
        Matcher corners = CORNERS.matcher(text);
        int a = corners.matches() ? Cells.named(corners.group(1)) : Cells.NONE;
        int b = corners.matches() ? Cells.named(corners.group(2)) : Cells.NONE;
        if (a == Cells.NONE || b == Cells.NONE) {
            throw Refusal.BAD_ZONE.because(
                    "a zone is two corners from a1 to m13, such as c3-k11, not " + Quote.of(text));
        }
        return new Zone(
                Math.min(Cells.file(a), Cells.file(b)),
                Math.min(Cells.rank(a), Cells.rank(b)),
                Math.max(Cells.file(a), Cells.file(b)),
                Math.max(Cells.rank(a), Cells.rank(b)));
    }

    static Layout layout(Zone country, Zone capital) {
        if (country.equals(Layout.USUAL.country()) && capital.equals(Layout.USUAL.capital())) {
            return Layout.USUAL;
        }
        if (country.area() < SMALLEST_COUNTRY) {
            throw Refusal.COUNTRY_TOO_SMALL.because("the Country needs at least " + SMALLEST_COUNTRY + " cells, and "
                    + country + " has " + country.area());
        }
        if (capital.west() == capital.east() || capital.south() == capital.north()) {
            throw Refusal.CAPITAL_TOO_SMALL.because("a giant does not fit in the capital " + capital);
        }
        if (!country.contains(capital.lowerLeft()) || !country.contains(capital.upperRight())) {
            throw Refusal.CAPITAL_OUTSIDE_COUNTRY.because(
                    "the capital " + capital + " does not lie in the Country " + country);
        }
        return new Layout(country, capital);
    }
}
