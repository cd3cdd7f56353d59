package org.igroteka.play.positions;

import java.util.List;
import java.util.function.BiFunction;
import org.igroteka.core.GameRecord;
import org.igroteka.core.InputException;
import org.igroteka.core.Ruleset;
import org.igroteka.core.spi.Catalogue;
import org.igroteka.play.WireType;
import org.jspecify.annotations.Nullable;

/**
 * A line of play as a request gives it.
 *
 * @param position the position string to start from, or null for the ruleset's own start
 * @param actions each is one action or a whole turn
 */
@WireType
public record PositionQuery(
        String ruleset, @Nullable String position, @Nullable List<String> actions) {
    public GameRecord play(Catalogue catalogue) {
        return play(catalogue, GameRecord::play);
    }

    /** Goes on past a draw that stops no piece, as games played elsewhere do. */
    public GameRecord playLeniently(Catalogue catalogue) {
        return play(catalogue, GameRecord::playLeniently);
    }

    private GameRecord play(Catalogue catalogue, BiFunction<GameRecord, String, GameRecord> step) {
        Ruleset rules = catalogue.ruleset(ruleset);
        GameRecord game = GameRecord.from(position == null ? rules.start() : rules.parse(position));
        for (int i = 0; actions != null && i < actions.size(); i++) {
            try {
                game = step.apply(game, actions.get(i));
            } catch (InputException e) {
                throw new InputException(
                        e.code(),
                        "actions[" + i + "]: " + e.getMessage(),
                        e.cells().toArray(new String[0]));
            }
        }
        return game;
    }
}
