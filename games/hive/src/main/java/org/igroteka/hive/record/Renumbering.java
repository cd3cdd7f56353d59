package org.igroteka.hive.record;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.igroteka.core.GameRecord;
import org.igroteka.core.dialect.Replay;
import org.igroteka.hive.rules.HivePosition;

/**
 * Plays a record that may place like pieces in any order, as Board Game Arena does. When it places {@code wG2} while
 * {@code wG1} is in hand, the two swap names for the rest of the line.
 *
 * @param names our name for each piece that the record calls by another
 */
record Renumbering(GameRecord game, Map<String, String> names) implements Replay {
    private static final Pattern NUMBERED_PIECE =
            Pattern.compile("[wb](?:[sb][12]|[ga][123])(?!\\d)", Pattern.CASE_INSENSITIVE);

    @Override
    public Replay play(String move) {
        Map<String, String> after = namesFor(move);
        StringBuilder renamed = new StringBuilder(move);
        Matcher piece = NUMBERED_PIECE.matcher(move);
        while (piece.find()) {
            // Every piece's name has the same length.
            renamed.replace(piece.start(), piece.end(), ours(after, spelt(piece)));
        }
        return new Renumbering(game.playLeniently(renamed.toString()), after);
    }

    private Map<String, String> namesFor(String move) {
        Matcher mover = NUMBERED_PIECE.matcher(move);
        if (!mover.lookingAt()) {
            return names;
        }
        String wanted = ours(names, spelt(mover));
        String kind = wanted.substring(0, 2);
        for (int number = 1; (kind + number).compareTo(wanted) < 0; number++) {
            if (isInHand(kind + number)) {
                return swapped(spelt(mover), kind + number);
            }
        }
        return names;
    }

    private boolean isInHand(String piece) {
        return ((HivePosition) game.position()).hexOf(piece).isEmpty();
    }

    private Map<String, String> swapped(String theirs, String lowestInHand) {
        String formerOwner = names.entrySet().stream()
                .filter(name -> name.getValue().equals(lowestInHand))
                .map(Map.Entry::getKey)
                .findFirst()
                .orElse(lowestInHand);
        Map<String, String> swapped = new HashMap<>(names);
        swapped.put(formerOwner, ours(names, theirs));
        swapped.put(theirs, lowestInHand);
        return swapped;
    }

    private static String ours(Map<String, String> names, String piece) {
        return names.getOrDefault(piece, piece);
    }

    private static String spelt(MatchResult piece) {
        String name = piece.group();
        return name.substring(0, 1).toLowerCase(Locale.ROOT) + name.substring(1).toUpperCase(Locale.ROOT);
    }
}
