package org.igroteka.vasarely;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.igroteka.core.Action;
import org.igroteka.core.Position;
import org.igroteka.vasarely.board.Cells;
import org.igroteka.vasarely.board.Pieces;

/** Positions for tests: drawn, tenth rank first, or listed as {@code Kf1 kf10 Pe2}. */
public final class Diagrams {
    private Diagrams() {}

    /** A dot is an empty cell, and so is an x, which marks a target. */
    public static Position drawn(String ruleset, String diagram, String fields) {
        String ranks = diagram.lines()
                .map(rank -> rank.replace(" ", "").replaceAll("[.x]", "1"))
                .collect(Collectors.joining("/"));
        return Vasarely.game().ruleset(ruleset).parse(ranks + " " + fields);
    }

    public static Position drawn(String diagram, String fields) {
        return drawn("vasarely", diagram, fields);
    }

    public static Position listed(String pieces, String fields) {
        char[][] ranks = new char[Cells.SIZE][];
        Arrays.setAll(ranks, rank -> ".".repeat(Cells.SIZE).toCharArray());
        for (String piece : pieces.split(" ", -1)) {
            int cell = Cells.named(piece.substring(1));
            ranks[Cells.SIZE - 1 - Cells.rank(cell)][Cells.file(cell)] =
                    Pieces.letter(Pieces.lettered(piece.charAt(0)));
        }
        return drawn(Arrays.stream(ranks).map(String::new).collect(Collectors.joining("\n")), fields);
    }

    /** The cells marked x. */
    public static List<String> marked(String diagram) {
        String cells = diagram.replaceAll("\\s", "");
        return Arrays.stream(Cells.all())
                .filter(cell ->
                        cells.charAt((Cells.SIZE - 1 - Cells.rank(cell)) * Cells.SIZE + Cells.file(cell)) == 'x')
                .mapToObj(Cells::name)
                .toList();
    }

    /** Where the piece on a cell may go, each with its promotion letter if it has one. */
    public static List<String> targets(Position position, String from) {
        return position.legalActions().stream()
                .map(Action::notation)
                .filter(move -> move.matches(from + "[a-j].*"))
                .map(move -> move.substring(from.length()))
                .toList();
    }
}
