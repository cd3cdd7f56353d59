package org.igroteka.server.engine;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;
import java.util.concurrent.TimeUnit;
import org.igroteka.core.GameRecord;
import org.igroteka.core.Turn;
import org.igroteka.core.engine.Analysis;
import org.igroteka.core.engine.Limits;
import org.igroteka.core.engine.SearchListener;
import org.igroteka.server.base.Chores;
import org.igroteka.server.game.Clocks;
import org.igroteka.server.game.Event;
import org.igroteka.server.game.GameService;
import org.igroteka.server.game.Referee;
import org.igroteka.server.game.StoredGame;
import org.igroteka.server.store.GameStore;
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
    /** On a clock, a turn takes at most this fraction of the time left. */
    private static final int CLOCK_SHARE = 20;

    private final GameService games;
    private final GameStore store;
    private final EngineQueue queue;
    private final Uptime uptime;
    private final ConcurrentMap<String, Thought> thoughts = new ConcurrentHashMap<>();

    private record Thought(int version, CompletableFuture<Void> done) {}

    public ComputerPlayer(GameService games, GameStore store, EngineQueue queue, Uptime uptime) {
        this.games = games;
        this.store = store;
        this.queue = queue;
        this.uptime = uptime;
    }

    @Override
    public void changed(StoredGame game, @Nullable String client) {
        Thought thought = thoughts.get(game.id());
        if (thought != null && thought.version() < game.version()) {
            thought.done().cancel(false);
        }
        if (client != null) {
            think(game, client);
        }
    }

    @Override
    public void deleted(String id) {
        Thought thought = thoughts.get(id);
        if (thought != null) {
            thought.done().cancel(false);
        }
    }

    public boolean isThinkingAbout(String id) {
        return thoughts.containsKey(id);
    }

    /** Starts on every turn that this node owes and is not working on. */
    public void pickUpTurns() {
        for (String id : store.computerTurns(TURNS_AT_ONCE)) {
            if (!isThinkingAbout(id)) {
                Chores.attempt("picking up a turn", () -> games.find(id).ifPresent(game -> think(game, NOBODY)));
            }
        }
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The queue logs a failure, and the turn is picked up again.
    private void think(StoredGame game, String client) {
        Optional<Integer> level = game.computerToAct();
        if (level.isEmpty()) {
            return;
        }
        Thought thought = thoughts.computeIfAbsent(
                game.id(),
                id -> queue.offer(client, bench -> {
                            play(game, level.get(), bench, client);
                            return false;
                        })
                        .map(done -> new Thought(game.version(), done))
                        .orElse(null));
        if (thought != null) {
            thought.done().whenComplete((result, failure) -> thoughts.remove(game.id(), thought));
        }
    }

    private void play(StoredGame game, int level, Job.Bench bench, String client) {
        long began = System.nanoTime();
        long allowed = allowedNanos(game);
        GameRecord record = game.record();
        Analysis analysis = bench.engine(record.position())
                .search(record, Limits.none().withLevel(level), new SearchListener() {
                    @Override
                    public boolean shouldStop() {
                        return bench.isCancelled() || System.nanoTime() - began > allowed;
                    }
                });
        if (!bench.isCancelled()) {
            Event reply = Referee.act(record, playable(record, analysis.bestTurn()));
            games.update(
                    game.id(), client, now -> now.version() == game.version() ? Optional.of(reply) : Optional.empty());
        }
    }

    /** The limit on a game's length may fall in the middle of a turn. */
    private static String playable(GameRecord record, Turn turn) {
        int room = GameRecord.MAX_ACTIONS - record.size();
        return new Turn(turn.actions().stream().limit(room).toList()).notation();
    }

    private long allowedNanos(StoredGame game) {
        Clocks clocks = game.clocks();
        return clocks == null
                ? Long.MAX_VALUE
                : TimeUnit.MILLISECONDS.toNanos(clocks.remaining(game.mover(), uptime.estimate()) / CLOCK_SHARE);
    }
}
