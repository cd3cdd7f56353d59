package org.igroteka.server.games;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.igroteka.core.spi.Catalogue;
import org.igroteka.play.games.Entry;
import org.igroteka.play.games.Event;
import org.igroteka.play.games.GameStatus;
import org.igroteka.play.games.Setup;
import org.igroteka.play.games.StoredGame;
import org.igroteka.play.games.commands.Referee;
import org.igroteka.server.base.Problem;
import org.igroteka.server.base.Refusal;
import org.igroteka.server.base.Scheduler;
import org.igroteka.server.store.Uptime;
import org.jspecify.annotations.Nullable;

/**
 * Finds games and adds to their logs. The database has the only say: the cache saves replaying a log, and is brought
 * up to date at each use. So nothing is locked, and of two events for one version the database takes one.
 */
public final class GameService {
    private static final Pattern ID = Pattern.compile("[A-Za-z0-9_-]{1,32}");
    private static final int HEAP_SHARE = 4;
    private static final int BYTES_PER_GAME = 20_000;
    private static final int BYTES_PER_ACTION = 600;
    private static final int FLAGS_AT_ONCE = 100;

    private final Catalogue catalogue;
    private final GameStore store;
    private final GameIndex index;
    private final GameLoader loader;
    private final Uptime uptime;
    private final List<Listener> listeners = new CopyOnWriteArrayList<>();
    /** Games whose last write failed in a way that may have committed it all the same. */
    private final Set<String> inDoubt = ConcurrentHashMap.newKeySet();

    private final Cache<String, StoredGame> cache = Caffeine.newBuilder()
            .maximumWeight(Runtime.getRuntime().maxMemory() / HEAP_SHARE)
            .<String, StoredGame>weigher((id, game) -> BYTES_PER_GAME
                    + BYTES_PER_ACTION * Math.max(game.version(), game.record().size()))
            .executor(Runnable::run)
            .build();

    /** Hears of each version that this node learns of, perhaps twice or out of order. It must not block. */
    public interface Listener {
        /** A game has moved on: at the request of a client of this node, if one is named. */
        void changed(StoredGame game, @Nullable String client);

        void deleted(String id);
    }

    public GameService(Catalogue catalogue, GameStore store, GameIndex index, Uptime uptime) {
        this.catalogue = catalogue;
        this.store = store;
        this.index = index;
        this.loader = new GameLoader(catalogue, store);
        this.uptime = uptime;
    }

    public void addListener(Listener listener) {
        listeners.add(listener);
    }

    /** The game as the database has it now, or the problem {@code not-found}. */
    public StoredGame get(String id) {
        return find(id).orElseThrow(() -> Refusal.NOT_FOUND.because("there is no such game"));
    }

    public Optional<StoredGame> find(String id) {
        if (!ID.matcher(id).matches()) {
            return Optional.empty();
        }
        StoredGame cached = cache.getIfPresent(id);
        Optional<StoredGame> found = cached == null ? loader.load(id) : loader.catchUp(cached);
        if (found.isEmpty() && cached != null) {
            // It has been deleted, or the database has been restored to an earlier day.
            cache.invalidate(id);
            return find(id);
        }
        if (found.isEmpty()) {
            listeners.forEach(listener -> listener.deleted(id));
        } else if (cached == null || found.get().version() > cached.version()) {
            publish(found.get(), null);
        }
        return found;
    }

    /** Those of these games that exist and can be read. The ids of damaged ones are reported apart. */
    public List<StoredGame> findAll(Collection<String> ids, Consumer<String> damaged) {
        List<StoredGame> found = new ArrayList<>();
        for (String id : ids) {
            try {
                find(id).ifPresent(found::add);
            } catch (Problem e) {
                if (e.refusal() != Refusal.DAMAGED_GAME) {
                    throw e;
                }
                damaged.accept(id);
            }
        }
        return found;
    }

    /** Takes a game off these players' lists, and deletes it once it is on nobody's. */
    void disown(String id, Set<String> owners) {
        store.disown(id, owners);
        findAll(List.of(id), damaged -> {});
    }

    public void create(String id, Setup setup, String client) {
        StoredGame game = StoredGame.begin(id, setup, System.currentTimeMillis(), catalogue);
        store.insert(Rows.insert(game));
        publish(game, client);
    }

    /**
     * Commits the event that a decision gives, if it gives one, and returns the game. When another event gets in first,
     * the decision is asked again. A flag that has fallen comes before any decision.
     */
    public StoredGame update(String id, @Nullable String client, Function<StoredGame, Optional<Event>> decision) {
        while (true) {
            StoredGame game = get(id);
            long now = game.clocks() == null ? 0 : uptime.now();
            Optional<Event> flag = Referee.flag(game, now, catalogue);
            Optional<Event> event = flag.or(() -> decision.apply(game));
            if (event.isEmpty()) {
                return game;
            }
            StoredGame next = game.apply(new Entry(game.version() + 1, System.currentTimeMillis(), now, event.get()));
            if (commit(next, event.get(), client) && flag.isEmpty()) {
                return next;
            }
        }
    }

    private boolean commit(StoredGame game, Event event, @Nullable String client) {
        StoredGame rematch = event instanceof Event.Rematch next
                ? StoredGame.begin(next.rematch(), game.rematchSetup(), System.currentTimeMillis(), catalogue)
                : null;
        try {
            if (!store.append(Rows.append(game, rematch))) {
                return false;
            }
        } catch (Problem e) {
            inDoubt.add(game.id());
            throw e;
        }
        publish(game, client);
        if (rematch != null) {
            publish(rematch, client);
        }
        return true;
    }

    private void publish(StoredGame game, @Nullable String client) {
        cache.asMap().merge(game.id(), game, (held, offered) -> held.version() >= offered.version() ? held : offered);
        listeners.forEach(listener -> listener.changed(game, client));
    }

    /** Ends the games whose time has run out. Calling this often is also what keeps the uptime running. */
    public void dropFlags() {
        for (GameIndex.Deadline deadline : index.nextDeadlines(FLAGS_AT_ONCE)) {
            if (deadline.uptime() > uptime.now()) {
                return;
            }
            Scheduler.attempt("dropping a flag", () -> dropFlag(deadline.game()));
        }
    }

    private void dropFlag(String id) {
        StoredGame game = update(id, null, unchanged -> Optional.empty());
        if (game.status() != GameStatus.OVER && game.deadline() == null) {
            // Release 0.1.0 set a deadline for the second side's first turn, which is no longer timed.
            index.clearDeadline(id, game.version());
        }
    }

    /** Learns what became of the writes that failed, so that watchers hear of any that was committed. */
    public void checkFailedWrites() {
        for (String id : List.copyOf(inDoubt)) {
            inDoubt.remove(id);
            try {
                findAll(List.of(id), damaged -> {});
            } catch (Problem e) {
                inDoubt.add(id);
                throw e;
            }
        }
    }

    public long cachedGames() {
        return cache.estimatedSize();
    }
}
