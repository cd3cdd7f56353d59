package org.igroteka.server.games;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BiConsumer;
import org.igroteka.play.games.Awaited;
import org.igroteka.play.games.GameStatus;
import org.igroteka.play.games.Opponent;
import org.igroteka.play.games.StoredGame;
import org.igroteka.server.base.Scheduler;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/** What follows from a change to a game: some of it in the same transaction, and some once that is committed. */
final class Consequences {
    final List<BiConsumer<Handle, StoredGame>> ofResult = new CopyOnWriteArrayList<>();
    final List<GameService.AwaitListener> ofAwaiting = new CopyOnWriteArrayList<>();

    /** A game that is new has no earlier state. */
    void write(Handle transaction, @Nullable StoredGame before, StoredGame after) {
        boolean wasOn = before != null && before.status() == GameStatus.PLAYING;
        boolean isOn = after.status() == GameStatus.PLAYING;
        if (wasOn == isOn || after.setup().opponent() != Opponent.FRIEND) {
            return;
        }
        if (after.setup().listing() != null) {
            GameIndex.setLive(transaction, after, isOn);
        }
        if (wasOn) {
            ofResult.forEach(listener -> listener.accept(transaction, after));
        }
    }

    void announce(@Nullable StoredGame before, StoredGame after) {
        Optional<Awaited> earlier = Optional.ofNullable(before).flatMap(Awaited::in);
        Awaited.in(after)
                .filter(awaited -> !earlier.equals(Optional.of(awaited)))
                .ifPresent(awaited -> ofAwaiting.forEach(listener -> Scheduler.attempt(
                        "telling a player", () -> listener.awaits(after, awaited.owner(), awaited.reason()))));
    }
}
