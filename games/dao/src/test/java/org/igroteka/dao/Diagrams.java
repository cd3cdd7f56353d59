package org.igroteka.dao;

import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.igroteka.core.Position;

/**
 * Positions drawn with the letters of a position string, and a dot for an empty cell. A drawing is the board's lower
 * left part. The giants and riders that it lacks are parked along the top edge, out of the way.
 */
final class Diagrams {
    private static final int SIZE = 13;
    private static final int[] GIANT_PARKING = {0, 11, 2, 9};

    private Diagrams() {}

    static Position giantsToMove(String drawing) {
        return position("dao", "g 1", drawing);
    }

    static Position ridersToMove(String drawing) {
        return position("dao", "r 1", drawing);
    }

    static Position position(String ruleset, String sideAndRound, String drawing) {
        List<String> lines = drawing.lines().toList();
        char[][] ranks = new char[SIZE][];
        for (int row = 0; row < SIZE; row++) {
            int line = row - (SIZE - lines.size());
            String drawn = line < 0 ? "" : lines.get(line).replace(" ", "");
            ranks[row] = (drawn + ".".repeat(SIZE - drawn.length())).toCharArray();
        }
        for (int i = 0; i < 4 - count(drawing, "GR") / 4; i++) {
            Arrays.fill(ranks[0], GIANT_PARKING[i], GIANT_PARKING[i] + 2, 'G');
            Arrays.fill(ranks[1], GIANT_PARKING[i], GIANT_PARKING[i] + 2, 'G');
        }
        for (int cell = 0, missing = 25 - count(drawing, "rR"); missing > 0; cell++) {
            if (ranks[cell / SIZE][cell % SIZE] == '.') {
                ranks[cell / SIZE][cell % SIZE] = 'r';
                missing--;
            }
        }
        String placement = Pattern.compile("\\.+")
                .matcher(Arrays.stream(ranks).map(String::new).collect(Collectors.joining("/")))
                .replaceAll(empty -> Integer.toString(empty.group().length()));
        return Dao.game().ruleset(ruleset).parse(placement + " " + sideAndRound);
    }

    private static int count(String drawing, String letters) {
        return (int) drawing.chars().filter(c -> letters.indexOf(c) >= 0).count();
    }
}
