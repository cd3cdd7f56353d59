package org.igroteka.server.games;

import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.igroteka.core.spi.Catalogue;
import org.igroteka.play.games.StoredGame;
import org.igroteka.server.base.Refusal;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Replays games from their rows. A game that cannot be replayed is the problem {@code damaged-game}, and harms no other. */
final class GameLoader {
    private static final Logger LOG = LoggerFactory.getLogger(GameLoader.class);

    private final Catalogue catalogue;
    private final GameStore store;
    private final Set<String> reported = ConcurrentHashMap.newKeySet();

    GameLoader(Catalogue catalogue, GameStore store) {
        this.catalogue = catalogue;
        this.store = store;
    }

    Optional<StoredGame> load(String id) {
        return store.head(id)
                .map(head -> replaying(id, () -> Rows.game(head, catalogue)))
                .flatMap(this::catchUp);
    }

    /** The game with its newer events, or nothing if the database no longer has the version that is known. */
    Optional<StoredGame> catchUp(StoredGame known) {
        return store.eventsAfter(known.id(), known.version())
                .map(tail -> replaying(known.id(), () -> apply(known, tail)))
                .map(game ->
                        game.rematch() == null || store.head(game.rematch()).isPresent()
                                ? game
                                : game.withoutRematch());
    }

    private static StoredGame apply(StoredGame known, GameStore.Tail tail) {
        if (known.version() + tail.events().size() != tail.version()) {
            throw new IllegalStateException("some of its " + tail.version() + " events are missing");
        }
        StoredGame game = known;
        for (GameStore.EventRow row : tail.events()) {
            game = game.apply(Rows.entry(row));
        }
        return game;
    }

    private StoredGame replaying(String id, Supplier<StoredGame> replay) {
        try {
            return replay.get();
        } catch (RuntimeException e) {
            if (reported.add(id)) {
                LOG.error(
                        "The game {} is damaged: {}",
                        id,
                        String.valueOf(e.getMessage()).lines().findFirst().orElse(""));
            }
            throw Refusal.DAMAGED_GAME.because("this game's record in the database is damaged");
        }
    }
}
