package org.igroteka.play.explorer;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.igroteka.core.Position;
import org.igroteka.core.Side;
import org.igroteka.core.spi.Book;
import org.igroteka.core.spi.Catalogue;
import org.igroteka.play.WireType;
import org.igroteka.play.games.StoredGame;
import org.jspecify.annotations.Nullable;

/**
 * A player's finished game as the explorer looks through it.
 *
 * @param turns what was played in each of its positions, by the {@linkplain Book#name name} of the position's key
 */
public record IndexedGame(List<Side> mine, GameResult result, Map<String, String> turns) {
    /** Some of a player's games, and the offset of the next ones if there are more. */
    @WireType
    public record Page(List<IndexedGame> games, @Nullable Integer next) {}

    /** Nothing for a game that is still going on, or was called off. */
    public static Optional<IndexedGame> of(StoredGame game, List<Side> mine, Catalogue catalogue) {
        GameResult result = GameResult.of(game.outcome().orElse(null));
        if (result == GameResult.UNKNOWN) {
            return Optional.empty();
        }
        Position start = game.record().start();
        Map<String, String> turns = new HashMap<>();
        for (Visit visit : Visit.allIn(start, game.record().turns(), catalogue.folding(start.game()))) {
            turns.put(Book.name(visit.key()), visit.turn());
        }
        return Optional.of(new IndexedGame(mine, result, turns));
    }
}
