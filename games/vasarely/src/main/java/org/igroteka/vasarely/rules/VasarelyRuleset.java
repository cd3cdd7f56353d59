package org.igroteka.vasarely.rules;

import java.util.ArrayList;
import java.util.List;
import org.igroteka.core.Game;
import org.igroteka.core.Position;
import org.igroteka.core.Ruleset;
import org.igroteka.core.spi.RulesetId;

/**
 * The game with its two options.
 *
 * @param rotated whether each side starts with the Pentagon on its own left, rather than facing the other
 */
public record VasarelyRuleset(Game game, boolean allowsEnPassant, boolean rotated) implements Ruleset {
    private static final String NO_EN_PASSANT = "no-en-passant";
    private static final String ROTATED = "rotated";
    private static final String BELOW_COOL_RANK = "/pppppppppp/10/10/10/10/10/10/PPPPPPPPPP/RBHNQKNHBR w - - 0 1";

    public static VasarelyRuleset of(Game game, String id) {
        List<String> options = RulesetId.options(game.id(), id);
        for (String option : options) {
            if (!option.equals(NO_EN_PASSANT) && !option.equals(ROTATED)) {
                throw RulesetId.unknownOption(game.id(), option, NO_EN_PASSANT + " and " + ROTATED);
            }
        }
        return new VasarelyRuleset(game, !options.contains(NO_EN_PASSANT), options.contains(ROTATED));
    }

    @Override
    public String id() {
        List<String> options = new ArrayList<>();
        if (!allowsEnPassant) {
            options.add(NO_EN_PASSANT);
        }
        if (rotated) {
            options.add(ROTATED);
        }
        return RulesetId.join(game.id(), options);
    }

    @Override
    public Position start() {
        return parse((rotated ? "rbhnkqnhbr" : "rbhnqknhbr") + BELOW_COOL_RANK);
    }

    @Override
    public Position parse(String text) {
        return Fen.read(this, text);
    }

    @Override
    public String toString() {
        return id();
    }
}
