package org.igroteka.core.spi;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.igroteka.core.Game;
import org.igroteka.core.Position;

/**
 * A position in which the side to act forces a win, kept as a line of tab-separated fields in this order.
 *
 * @param rating that of a player who is expected to solve it half the time
 * @param turns the exact length of the win, in the winner's turns
 */
public record Puzzle(int rating, int turns, String ruleset, String position) {
    public static final String FILE_NAME = "puzzles.tsv";
    private static final int FIELDS = 4;

    /** The puzzles that come with a game, the easiest first. */
    public static List<Puzzle> shippedWith(Game game) {
        return listFrom(LearningFiles.read(game, FILE_NAME));
    }

    /** The puzzles in the text of a file, one to a line. */
    public static List<Puzzle> listFrom(String text) {
        return Stream.of(text.split("\r?\n"))
                .filter(line -> !line.isEmpty())
                .map(Puzzle::fromLine)
                .toList();
    }

    /** Reads what {@link #toLine} wrote, and throws {@link IllegalArgumentException} for anything else. */
    public static Puzzle fromLine(String line) {
        String[] fields = line.split("\t", -1);
        if (fields.length != FIELDS) {
            throw new IllegalArgumentException("a puzzle has " + FIELDS + " fields, not " + fields.length);
        }
        return new Puzzle(Integer.parseInt(fields[0]), Integer.parseInt(fields[1]), fields[2], fields[3]);
    }

    public String toLine() {
        return String.join("\t", Integer.toString(rating), Integer.toString(turns), ruleset, position);
    }

    /** It depends on the position alone, so that links and players' results outlive a new set of puzzles. */
    public String id() {
        CRC32 checksum = new CRC32();
        checksum.update((ruleset + " " + position).getBytes(StandardCharsets.UTF_8));
        // The bit above the checksum keeps its leading zeros.
        return Long.toHexString(1L << Integer.SIZE | checksum.getValue()).substring(1);
    }

    public Position start(Game game) {
        return game.ruleset(ruleset).parse(position);
    }
}
