package org.igroteka.server.engine;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;
import org.igroteka.play.games.ComputerTurn;
import org.igroteka.play.games.Event;
import org.igroteka.play.games.StoredGame;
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
                Scheduler.attempt("picking up a turn", () -> games.find(id).ifPresent(game -> think(game, NOBODY)));
            }
        }
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The queue logs a failure, and the turn is picked up again.
    private void think(StoredGame game, String client) {
        if (game.computerToAct().isEmpty()) {
            return;
        }
        Thought thought = thoughts.computeIfAbsent(
                game.id(),
                id -> queue.offer(client, bench -> {
                            play(game, bench, client);
                            return false;
                        })
                        .map(done -> new Thought(game.version(), done))
                        .orElse(null));
        if (thought != null) {
            thought.done().whenComplete((result, failure) -> thoughts.remove(game.id(), thought));
        }
    }

    private void play(StoredGame game, Job.Bench bench, String client) {
        ComputerTurn turn = ComputerTurn.of(game, game.deadline() == null ? 0 : uptime.estimate())
                .orElseThrow();
        Event reply = turn.play(bench.engine(game.record().position()), System::nanoTime, bench::isCancelled);
        if (!bench.isCancelled()) {
            games.update(
                    game.id(), client, now -> now.version() == game.version() ? Optional.of(reply) : Optional.empty());
        }
    }
}
