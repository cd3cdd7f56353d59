package org.igroteka.core.spi;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.igroteka.core.Game;
import org.igroteka.core.Position;

/**
 * A position in which the side to act forces a win or stops one, kept as a line of tab-separated fields in this order.
 *
 * @param rating that of a player who is expected to solve it half the time
 * @param turns the length of the win that is to be forced or stopped, in the winner's turns
 * @param themes the ids of those that {@link PuzzleProof#themes} finds
 */
public record Puzzle(int rating, int turns, String ruleset, String position, Aim aim, List<String> themes) {
    public static final String FILE_NAME = "puzzles.tsv";
    private static final int FIELDS = 6;
    /** Release 0.1.0 mined only wins, and wrote no aim or themes. */
    private static final int FIELDS_OF_A_WIN = 4;

    /** What the solver must do. */
    public enum Aim {
        WIN,
        /** Make one turn after which the opponent cannot force the win. */
        DEFEND
    }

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
        if (fields.length != FIELDS && fields.length != FIELDS_OF_A_WIN) {
            throw new IllegalArgumentException("a puzzle has " + FIELDS + " fields, not " + fields.length);
        }
        boolean whole = fields.length == FIELDS;
        return new Puzzle(
                Integer.parseInt(fields[0]),
                Integer.parseInt(fields[1]),
                fields[2],
                fields[3],
                whole ? Aim.valueOf(fields[4].toUpperCase(Locale.ROOT)) : Aim.WIN,
                whole && !fields[5].isEmpty() ? List.of(fields[5].split(" ", -1)) : List.of());
    }

    public String toLine() {
        return String.join(
                "\t",
                Integer.toString(rating),
                Integer.toString(turns),
                ruleset,
                position,
                aim.name().toLowerCase(Locale.ROOT),
                String.join(" ", themes));
    }

    public Puzzle withThemes(List<String> found) {
        return new Puzzle(rating, turns, ruleset, position, aim, found);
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
