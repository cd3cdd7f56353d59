package org.igroteka.dao.rules;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.igroteka.core.spi.Quote;

/** A rectangle of cells. Its edges are files and ranks counted from 0, and belong to it. */
public record Zone(int west, int south, int east, int north) {
    private static final Pattern CORNERS = Pattern.compile("([a-z][0-9]{1,2})-([a-z][0-9]{1,2})");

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

    public int lowerLeft() {
        return Cells.at(west, south);
    }

    public int upperRight() {
        return Cells.at(east, north);
    }

    public boolean contains(int cell) {
        int file = Cells.file(cell);
        int rank = Cells.rank(cell);
        return file >= west && file <= east && rank >= south && rank <= north;
    }

    int area() {
        return (east - west + 1) * (north - south + 1);
    }

    /** How many steps a giant named by this cell needs to stand wholly inside. */
    int stepsToEnter(int giant) {
        int file = Cells.file(giant);
        int rank = Cells.rank(giant);
        return Math.max(0, Math.max(west - file, file + 1 - east))
                + Math.max(0, Math.max(south - rank, rank + 1 - north));
    }

    @Override
    public String toString() {
        return Cells.name(lowerLeft()) + "-" + Cells.name(upperRight());
    }
}
