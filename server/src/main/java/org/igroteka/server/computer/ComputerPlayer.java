package org.igroteka.server.computer;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.BooleanSupplier;
import org.igroteka.core.Game;
import org.igroteka.core.GameRecord;
import org.igroteka.core.engine.Engine;
import org.igroteka.core.engine.Limits;
import org.igroteka.core.spi.Catalogue;
import org.igroteka.play.games.Event;
import org.igroteka.play.games.StoredGame;
import org.igroteka.play.games.commands.ComputerTurn;
import org.igroteka.play.positions.PositionReply;
import org.igroteka.server.base.Json;
import org.igroteka.server.base.Scheduler;
import org.igroteka.server.base.Threads;
import org.igroteka.server.games.GameIndex;
import org.igroteka.server.games.GameService;
import org.igroteka.server.store.Uptime;
import org.jspecify.annotations.Nullable;

/**
 * Plays the computer's turns. The database says which turns this node owes, so one that a full queue, a failed write,
 * a restart or another node's death has dropped is found again.
 */
public final class ComputerPlayer implements GameService.Listener, AutoCloseable {
    /** The client charged for turns that no request to this node brought about. */
    private static final String NOBODY = "";

    private static final int TURNS_AT_ONCE = 256;
    private static final int WARM_UP_LEVEL = 3;
    private static final int COMMITS_AT_ONCE = 16;

    private final GameService games;
    private final GameIndex index;
    private final EnginePool engines;
    private final Uptime uptime;
    private final ConcurrentMap<String, PendingTurn> pending = new ConcurrentHashMap<>();
    /** The disk can be slower than a weak level's search, so the engines do not wait for it. */
    private final ExecutorService committers = Executors.newFixedThreadPool(COMMITS_AT_ONCE, Threads.named("computer"));

    private record PendingTurn(int version, CompletableFuture<Event> reply) {}

    public ComputerPlayer(GameService games, GameIndex index, EnginePool engines, Uptime uptime) {
        this.games = games;
        this.index = index;
        this.engines = engines;
        this.uptime = uptime;
    }

    @Override
    public void changed(StoredGame game, @Nullable String client) {
        dropTurnBefore(game.id(), game.version());
        if (client != null) {
            think(game, client);
        }
    }

    @Override
    public void deleted(String id) {
        dropTurnBefore(id, Integer.MAX_VALUE);
    }

    private void dropTurnBefore(String id, int version) {
        PendingTurn turn = pending.get(id);
        if (turn != null && turn.version() < version) {
            pending.remove(id, turn);
            turn.reply().cancel(false);
        }
    }

    public boolean isThinkingAbout(String id) {
        return pending.containsKey(id);
    }

    /** Starts on every turn that this node owes and is not working on. */
    public void pickUpTurns() {
        for (String id : index.computerTurns(TURNS_AT_ONCE)) {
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
            engines.offer(NOBODY, game, WARM_UP_LEVEL, (engine, cancelled) -> {
                GameRecord start = GameRecord.from(game.start());
                Event.Action opening =
                        new ComputerTurn(start, Limits.none().withLevel(WARM_UP_LEVEL)).play(engine, cancelled);
                return Json.write(PositionReply.of(start.play(opening.action()), catalogue));
            });
        }
    }

    @SuppressWarnings(
            "FutureReturnValueIgnored") // A failure is logged where it happens, and the turn is picked up again.
    private void think(StoredGame game, String client) {
        Optional<Integer> level = game.computerToAct();
        if (level.isEmpty() || isThinkingAbout(game.id())) {
            return;
        }
        engines.offer(
                        client,
                        game.record().start().game(),
                        level.get(),
                        (engine, cancelled) -> search(game, engine, cancelled))
                .ifPresent(reply -> {
                    PendingTurn turn = new PendingTurn(game.version(), reply);
                    if (pending.putIfAbsent(game.id(), turn) != null) {
                        reply.cancel(false);
                    }
                    reply.thenAcceptAsync(event -> commit(game, client, event), committers)
                            .whenComplete((done, failure) -> pending.remove(game.id(), turn));
                });
    }

    private Event search(StoredGame game, Engine engine, BooleanSupplier cancelled) {
        long now = game.deadline() == null ? 0 : uptime.estimate();
        return ComputerTurn.of(game, now).orElseThrow().play(engine, cancelled);
    }

    private void commit(StoredGame game, String client, Event reply) {
        Scheduler.attempt(
                "playing the computer's turn",
                () -> games.update(
                        game.id(),
                        client,
                        now -> now.version() == game.version() ? Optional.of(reply) : Optional.empty()));
    }

    @Override
    public void close() {
        Threads.finish(committers);
    }
}
