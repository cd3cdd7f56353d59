package org.igroteka.server.routes;

import java.util.List;
import org.igroteka.core.GameRecord;
import org.igroteka.core.InputException;
import org.igroteka.core.Ruleset;
import org.igroteka.core.spi.Catalogue;
import org.igroteka.server.base.Problem;
import org.jspecify.annotations.Nullable;

/** A line of play as a request gives it. Each of the actions may be a whole turn. */
public record PositionQuery(
        @Nullable String ruleset,
        @Nullable String position,
        @Nullable List<String> actions) {
    public GameRecord play(Catalogue catalogue) {
        Ruleset rules = catalogue.ruleset(Problem.required(ruleset, "ruleset"));
        return extend(GameRecord.from(position == null ? rules.start() : rules.parse(position)), "actions", actions);
    }

    /** Plays the actions in a request's field. A refusal says which of them it was. */
    static GameRecord extend(GameRecord start, String field, @Nullable List<String> actions) {
        GameRecord game = start;
        for (int i = 0; actions != null && i < actions.size(); i++) {
            String place = field + "[" + i + "]";
            try {
                game = game.play(Problem.required(actions.get(i), place));
            } catch (InputException e) {
                throw new InputException(
                        e.code(), place + ": " + e.getMessage(), e.cells().toArray(String[]::new));
            }
        }
        return game;
    }
}
