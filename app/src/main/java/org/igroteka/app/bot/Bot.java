package org.igroteka.app.bot;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.igroteka.core.Game;
import org.igroteka.core.GameRecord;
import org.igroteka.core.InputException;
import org.igroteka.core.spi.Catalogue;
import org.igroteka.server.base.Threads;
import org.jspecify.annotations.Nullable;

/**
 * An engine on a server. It keeps asking which games await it and gives each a thread, so that a restart of the server
 * or of the bot needs nothing of its own.
 */
public final class Bot implements AutoCloseable {
    private static final Duration POLL = Duration.ofMillis(500);
    private static final Duration HEARTBEAT = Duration.ofSeconds(10);

    /** How long a game is left alone after a failure that trying again at once would only repeat. */
    private static final Duration SET_ASIDE = Duration.ofSeconds(30);

    private final Catalogue catalogue;
    private final BotSettings settings;
    private final ServerApi api;
    private final Consumer<String> log;
    private final BotGame.Host host = new Host();
    private final Map<String, BotGame> attended = new ConcurrentHashMap<>();
    private final Map<String, Long> failedAt = new ConcurrentHashMap<>();
    private final ExecutorService threads = Executors.newCachedThreadPool(Threads.named("game"));
    private final CountDownLatch closed = new CountDownLatch(1);

    private volatile boolean crowded;
    private long announcedAt;

    private Bot(Catalogue catalogue, BotSettings settings, ServerApi api, Consumer<String> log) {
        this.catalogue = catalogue;
        this.settings = settings;
        this.api = api;
        this.log = log;
    }

    /** Goes online and enters its tournaments. With no key, it takes the local name on a server of this machine. */
    public static Bot connect(
            Catalogue catalogue, BotSettings settings, @Nullable String key, String localName, Consumer<String> log) {
        try {
            ServerApi api = new ServerApi(settings.server(), key);
            Bot bot = new Bot(catalogue, settings, key == null ? api.signInLocally(localName) : api, log);
            bot.announce(List.of());
            settings.tournaments().forEach(bot::enter);
            String name = bot.announce(settings.games());
            log.accept(name + " is online at " + settings.server() + " as a bot, and plays "
                    + String.join(
                            ", ", settings.games().stream().map(Game::name).toList()) + ".");
            return bot;
        } catch (ServerRefusal e) {
            throw explained(e);
        }
    }

    private static RuntimeException explained(ServerRefusal refusal) {
        String advice = switch (refusal.code()) {
            case "not-local", "no-account" ->
                "this server needs the key of the bot's own account in IGROTEKA_KEY;"
                        + " docs/bots.md shows how to make one";
            case "session-ended" -> "the bot's key has ended: it was signed out, or another bot took its name";
            case "name-taken" -> refusal.getMessage() + "; choose another with --name";
            default -> refusal.getMessage();
        };
        return new IllegalStateException(advice, refusal);
    }

    private String announce(List<Game> games) {
        String name = api.announce(games.stream().map(Game::id).toList());
        announcedAt = System.nanoTime();
        return name;
    }

    private void enter(String tournament) {
        ServerApi.TournamentTerms terms = api.tournament(tournament);
        GameRecord start = GameRecord.from(catalogue.ruleset(terms.ruleset()).start());
        try (GameEngine engine = new GameEngine(settings.engine())) {
            new Challenges(catalogue, settings)
                    .objection(start, terms.rated(), engine)
                    .ifPresent(objection -> {
                        throw new InputException(
                                "bad-engine",
                                "the bot cannot enter the tournament " + tournament + ": " + objection.detail());
                    });
        }
        api.joinTournament(tournament);
        log.accept("Entered the tournament " + tournament + ".");
    }

    /** Plays until it is closed, or until the server no longer takes its key. */
    public void run() throws InterruptedException {
        boolean lost = false;
        do {
            try {
                look();
                if (lost) {
                    log.accept("The server is back.");
                }
                lost = false;
            } catch (ServerRefusal e) {
                if (!e.isPassing()) {
                    throw explained(e);
                }
                if (!lost) {
                    log.accept("Waiting for the server: " + e.getMessage());
                }
                lost = true;
            }
        } while (!closed.await(POLL.toMillis(), TimeUnit.MILLISECONDS));
    }

    private void look() {
        long now = System.nanoTime();
        if (now - announcedAt > HEARTBEAT.toNanos()) {
            announce(settings.games());
        }
        failedAt.values().removeIf(at -> now - at > SET_ASIDE.toNanos());
        boolean waiting = false;
        for (ServerApi.Awaiting game : api.awaiting()) {
            waiting |= !failedAt.containsKey(game.id()) && !attend(game);
        }
        crowded = waiting;
    }

    /** A game on a live clock is attended at once, and the others in turn. Says whether this one is. */
    private synchronized boolean attend(ServerApi.Awaiting terms) {
        String id = terms.id();
        BotGame known = attended.get(id);
        if (known != null) {
            known.wake();
            return true;
        }
        long slow = attended.values().stream().filter(game -> !game.isLive()).count();
        if (threads.isShutdown() || (!terms.isLive() && slow >= settings.concurrency())) {
            return false;
        }
        BotGame game = new BotGame(terms, api, catalogue, settings, host);
        attended.put(id, game);
        threads.execute(() -> play(id, game));
        return true;
    }

    private void play(String id, BotGame game) {
        try (game) {
            game.run();
        } catch (InterruptedException | CancellationException closing) {
            Thread.currentThread().interrupt();
        } catch (RuntimeException e) {
            failedAt.put(id, System.nanoTime());
            game.report(e instanceof ServerRefusal ? String.valueOf(e.getMessage()) : e.toString());
        } finally {
            attended.remove(id);
        }
    }

    /** Stops its engines and goes offline. Its games stay as they are, and a later run takes them up. */
    @Override
    public void close() {
        synchronized (this) {
            closed.countDown();
            threads.shutdownNow();
        }
        Threads.finish(threads);
        try {
            api.announce(List.of());
        } catch (ServerRefusal e) {
            // The server will soon notice its silence.
        }
    }

    private final class Host implements BotGame.Host {
        @Override
        public synchronized boolean makeRoomFor(BotGame game) {
            long others = attended.values().stream()
                    .filter(other -> !other.equals(game) && other.isLive() && other.hasBegun())
                    .count();
            boolean room = !game.isLive() || others < settings.concurrency();
            if (room) {
                game.begin();
            }
            return room;
        }

        @Override
        public boolean isWantedElsewhere(BotGame game) {
            return crowded && !game.isLive();
        }

        @Override
        public void attend(ServerApi.Awaiting game) {
            Bot.this.attend(game);
        }

        @Override
        public void report(String line) {
            log.accept(line);
        }
    }
}
