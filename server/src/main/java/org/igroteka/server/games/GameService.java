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
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.igroteka.core.InputException;
import org.igroteka.core.spi.Catalogue;
import org.igroteka.play.games.Awaited;
import org.igroteka.play.games.Entry;
import org.igroteka.play.games.Event;
import org.igroteka.play.games.Pairing;
import org.igroteka.play.games.Setup;
import org.igroteka.play.games.StoredGame;
import org.igroteka.play.games.commands.Referee;
import org.igroteka.server.base.Problem;
import org.igroteka.server.base.Refusal;
import org.igroteka.server.base.Secrets;
import org.igroteka.server.store.Uptime;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/**
 * Finds games and adds to their logs. The database has the only say: the cache saves replaying a log, and is checked
 * against it at each use. So nothing is locked, and of two events for one version the database takes one.
 */
public final class GameService {
    private static final Pattern ID = Pattern.compile("[A-Za-z0-9_-]{1,32}");
    private static final int HEAP_SHARE = 4;
    private static final int BYTES_PER_GAME = 20_000;
    private static final int BYTES_PER_ACTION = 600;

    private final Catalogue catalogue;
    private final GameStore store;
    private final Consequences consequences = new Consequences();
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

    /** Hears that a game has begun to wait for a player: once, on the node that committed it. It must not block. */
    public interface AwaitListener {
        void awaits(StoredGame game, String keyHash, Awaited.Reason reason);
    }

    public GameService(Catalogue catalogue, GameStore store, Uptime uptime) {
        this.catalogue = catalogue;
        this.store = store;
        this.loader = new GameLoader(catalogue, store);
        this.uptime = uptime;
    }

    public void addListener(Listener listener) {
        listeners.add(listener);
    }

    /** Adds work to the one transaction that ends a game between two people, whether with a result or called off. */
    public void onResult(BiConsumer<Handle, StoredGame> listener) {
        consequences.ofResult.add(listener);
    }

    public void onAwaited(AwaitListener listener) {
        consequences.ofAwaiting.add(listener);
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

    /** Stores a game that waits for a friend, or needs none. */
    public void create(String id, Setup setup, String client) {
        StoredGame game = begin(id, setup);
        store.insert(Rows.insert(game));
        committed(null, game, client);
    }

    /** Starts a game between two accounts as a part of the caller's transaction, and gives its id. */
    public String start(Handle transaction, Pairing pairing) {
        StoredGame game = begin(Secrets.newId(), pairing.toSetup());
        store.insert(transaction, Rows.insert(game));
        consequences.write(transaction, null, game);
        transaction.afterCommit(() -> committed(null, game, null));
        return game.id();
    }

    private StoredGame begin(String id, Setup setup) {
        return StoredGame.begin(id, setup, System.currentTimeMillis(), catalogue);
    }

    /**
     * Commits the event that a decision gives, if it gives one, and returns the game. When another event gets in first,
     * the decision is asked again. A flag that has fallen comes before any decision.
     */
    public StoredGame update(String id, @Nullable String client, Function<StoredGame, Optional<Event>> decision) {
        StoredGame cached = cache.getIfPresent(id);
        Optional<StoredGame> quick = cached == null ? Optional.empty() : updateUnread(cached, client, decision);
        if (quick.isPresent()) {
            return quick.get();
        }
        while (true) {
            StoredGame game = get(id);
            long now = now(game);
            Optional<Event> flag = Referee.flag(game, now, catalogue);
            Optional<Event> event = flag.or(() -> decision.apply(game));
            if (event.isEmpty()) {
                return game;
            }
            Optional<StoredGame> next = commit(game, event.get(), now, client);
            if (next.isPresent() && flag.isEmpty()) {
                return next.get();
            }
        }
    }

    /**
     * Spares most actions a read: the write itself fails if the cached game is out of date. Any answer but an event
     * may come of its being so, and is dropped.
     */
    private Optional<StoredGame> updateUnread(
            StoredGame cached, @Nullable String client, Function<StoredGame, Optional<Event>> decision) {
        long now = now(cached);
        Optional<Event> event;
        try {
            event = Referee.flag(cached, now, catalogue).isPresent() ? Optional.empty() : decision.apply(cached);
        } catch (InputException | Problem refused) {
            return Optional.empty();
        }
        return event.flatMap(taken -> commit(cached, taken, now, client));
    }

    private long now(StoredGame game) {
        return game.clocks() == null ? 0 : uptime.now();
    }

    private Optional<StoredGame> commit(StoredGame before, Event event, long now, @Nullable String client) {
        StoredGame game = before.apply(new Entry(before.version() + 1, System.currentTimeMillis(), now, event));
        StoredGame rematch = event instanceof Event.Rematch next ? begin(next.rematch(), game.rematchSetup()) : null;
        try {
            boolean taken = store.append(Rows.append(game, rematch), transaction -> {
                consequences.write(transaction, before, game);
                if (rematch != null) {
                    consequences.write(transaction, null, rematch);
                }
            });
            if (!taken) {
                return Optional.empty();
            }
        } catch (Problem e) {
            inDoubt.add(game.id());
            throw e;
        }
        committed(before, game, client);
        if (rematch != null) {
            committed(null, rematch, client);
        }
        return Optional.of(game);
    }

    private void committed(@Nullable StoredGame before, StoredGame game, @Nullable String client) {
        publish(game, client);
        consequences.announce(before, game);
    }

    private void publish(StoredGame game, @Nullable String client) {
        cache.asMap().merge(game.id(), game, (held, offered) -> held.version() >= offered.version() ? held : offered);
        listeners.forEach(listener -> listener.changed(game, client));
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
