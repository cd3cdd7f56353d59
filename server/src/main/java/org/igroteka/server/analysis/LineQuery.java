package org.igroteka.server.analysis;

import java.util.List;
import org.igroteka.core.GameRecord;
import org.igroteka.core.Ruleset;
import org.igroteka.core.spi.Catalogue;
import org.igroteka.server.base.Problem;
import org.jspecify.annotations.Nullable;

/** A line of play on the analysis board, where a game from elsewhere may go on past a draw. */
public record LineQuery(
        @Nullable String ruleset,
        @Nullable String position,
        @Nullable List<String> actions) {
    public GameRecord play(Catalogue catalogue) {
        Ruleset rules = catalogue.ruleset(Problem.required(ruleset, "ruleset"));
        GameRecord game = GameRecord.from(position == null ? rules.start() : rules.parse(position));
        for (String action : actions == null ? List.<String>of() : actions) {
            game = game.playLeniently(Problem.required(action, "actions"));
        }
        return game;
    }
}
