package org.igroteka.server.computer;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;
import java.util.function.BooleanSupplier;
import org.igroteka.core.Game;
import org.igroteka.core.GameRecord;
import org.igroteka.core.engine.Engine;
import org.igroteka.core.spi.Catalogue;
import org.igroteka.play.games.ComputerTurn;
import org.igroteka.play.games.Event;
import org.igroteka.play.games.StoredGame;
import org.igroteka.play.positions.PositionReply;
import org.igroteka.server.base.Json;
import org.igroteka.server.base.Scheduler;
import org.igroteka.server.games.GameService;
import org.igroteka.server.games.GameStore;
import org.igroteka.server.store.Uptime;
import org.jspecify.annotations.Nullable;

/**
 * Plays the computer's turns. The database says which turns this node owes, so one that a full queue, a failed write,
 * a restart or another node's death has dropped is found again.
 */
public final class ComputerPlayer implements GameService.Listener {
    /** The client charged for turns that no request to this node brought about. */
    private static final String NOBODY = "";

    private static final int TURNS_AT_ONCE = 256;
    /** A weak level's reply is quick to find and is expected at once, so it may pass a stronger level's. */
    private static final Duration PATIENCE_PER_LEVEL = Duration.ofMillis(500);

    private static final int WARM_UP_LEVEL = 3;

    private final GameService games;
    private final GameStore store;
    private final EnginePool engines;
    private final Uptime uptime;
    private final ConcurrentMap<String, PendingTurn> pending = new ConcurrentHashMap<>();

    private record PendingTurn(int version, CompletableFuture<Void> done) {}

    public ComputerPlayer(GameService games, GameStore store, EnginePool engines, Uptime uptime) {
        this.games = games;
        this.store = store;
        this.engines = engines;
        this.uptime = uptime;
    }

    @Override
    public void changed(StoredGame game, @Nullable String client) {
        PendingTurn turn = pending.get(game.id());
        if (turn != null && turn.version() < game.version()) {
            turn.done().cancel(false);
        }
        if (client != null) {
            think(game, client);
        }
    }

    @Override
    public void deleted(String id) {
        PendingTurn turn = pending.get(id);
        if (turn != null) {
            turn.done().cancel(false);
        }
    }

    public boolean isThinkingAbout(String id) {
        return pending.containsKey(id);
    }

    /** Starts on every turn that this node owes and is not working on. */
    public void pickUpTurns() {
        for (String id : store.computerTurns(TURNS_AT_ONCE)) {
            if (!isThinkingAbout(id)) {
                Scheduler.attempt("picking up a turn", () -> games.find(id).ifPresent(game -> think(game, NOBODY)));
            }
        }
    }

    /**
     * Loads each game's tables and network now, while the heap is empty. A class whose initialiser ran out of memory in
     * the middle of play would stay broken until a restart.
     */
    public void warmUp(Catalogue catalogue) {
        for (Game game : catalogue.games()) {
            engines.offer(NOBODY, game, Duration.ZERO, (engine, cancelled) -> {
                GameRecord start = GameRecord.from(game.start());
                Event.Action opening = new ComputerTurn(start, WARM_UP_LEVEL, Long.MAX_VALUE)
                        .play(engine, System::nanoTime, cancelled);
                Json.write(PositionReply.of(start.play(opening.action()), catalogue));
            });
        }
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The pool logs a failure, and the turn is picked up again.
    private void think(StoredGame game, String client) {
        Optional<Duration> patience = game.computerToAct().map(PATIENCE_PER_LEVEL::multipliedBy);
        if (patience.isEmpty()) {
            return;
        }
        EnginePool.Search search = (engine, cancelled) -> play(game, client, engine, cancelled);
        PendingTurn turn = pending.computeIfAbsent(
                game.id(),
                id -> engines.offer(client, game.record().start().game(), patience.get(), search)
                        .map(done -> new PendingTurn(game.version(), done))
                        .orElse(null));
        if (turn != null) {
            turn.done().whenComplete((result, failure) -> pending.remove(game.id(), turn));
        }
    }

    private void play(StoredGame game, String client, Engine engine, BooleanSupplier cancelled) {
        ComputerTurn turn = ComputerTurn.of(game, game.deadline() == null ? 0 : uptime.estimate())
                .orElseThrow();
        Event reply = turn.play(engine, System::nanoTime, cancelled);
        if (!cancelled.getAsBoolean()) {
            Scheduler.attempt(
                    "playing the computer's turn",
                    () -> games.update(
                            game.id(),
                            client,
                            now -> now.version() == game.version() ? Optional.of(reply) : Optional.empty()));
        }
    }
}
