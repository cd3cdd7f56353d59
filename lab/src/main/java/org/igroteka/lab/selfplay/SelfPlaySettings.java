package org.igroteka.lab.selfplay;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.igroteka.core.Game;
import org.igroteka.core.Ruleset;

/**
 * All that decides the games of a self-play file, apart from the engine.
 *
 * @param rulesets of one game, taken in turn
 * @param maxTurns the length at which a game counts as drawn
 */
public record SelfPlaySettings(List<Ruleset> rulesets, long nodes, int randomTurns, int maxTurns, long seed) {
    private static final Pattern TEXT = Pattern.compile(
            "(.+) --nodes (\\d{1,18}) --random-turns (\\d{1,9}) --max-turns (\\d{1,9}) --seed (-?\\d{1,19})");

    Game game() {
        return rulesets.get(0).game();
    }

    Ruleset rulesetOf(int game) {
        return rulesets.get(game % rulesets.size());
    }

    /** As the arguments of {@code lab selfplay}. */
    public String text() {
        return rulesets.stream().map(Ruleset::id).collect(Collectors.joining(" ")) + " --nodes " + nodes
                + " --random-turns " + randomTurns + " --max-turns " + maxTurns + " --seed " + seed;
    }

    /** Empty if the text is not of this game. */
    static Optional<SelfPlaySettings> parse(String text, Game game) {
        Matcher parts = TEXT.matcher(text);
        if (!parts.matches()) {
            return Optional.empty();
        }
        try {
            return Optional.of(new SelfPlaySettings(
                    Stream.of(parts.group(1).split(" ", -1)).map(game::ruleset).toList(),
                    Long.parseLong(parts.group(2)),
                    Integer.parseInt(parts.group(3)),
                    Integer.parseInt(parts.group(4)),
                    Long.parseLong(parts.group(5))));
        } catch (IllegalArgumentException foreign) {
            return Optional.empty();
        }
    }
}
