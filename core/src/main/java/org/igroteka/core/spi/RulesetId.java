package org.igroteka.core.spi;

import java.util.Arrays;
import java.util.List;
import org.igroteka.core.CommonError;
import org.igroteka.core.InputException;

/** The syntax that all ruleset ids share: {@code game} or {@code game:option,option}. */
public final class RulesetId {
    private RulesetId() {}

    /** The options in an id, which must be this game's. */
    public static List<String> options(String game, String id) {
        if (id.equals(game)) {
            return List.of();
        }
        if (!id.startsWith(game + ":")) {
            throw new InputException(CommonError.UNKNOWN_RULESET, Quote.of(id) + " is not a ruleset of " + game);
        }
        return Arrays.stream(id.substring(game.length() + 1).split(",", -1))
                .map(String::strip)
                .toList();
    }

    public static String join(String game, List<String> options) {
        return options.isEmpty() ? game : game + ":" + String.join(",", options);
    }

    public static InputException unknownOption(String game, String option, String known) {
        return new InputException(
                CommonError.UNKNOWN_RULESET,
                game + " has no option " + Quote.of(option) + "; its options are " + known);
    }
}
