package org.igroteka.server;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.igroteka.core.spi.Catalogue;
import org.igroteka.server.base.Chores;
import org.igroteka.server.engine.ComputerPlayer;
import org.igroteka.server.engine.EngineQueue;
import org.igroteka.server.game.GameService;
import org.igroteka.server.game.Lobby;
import org.igroteka.server.http.Addresses;
import org.igroteka.server.http.Metrics;
import org.igroteka.server.http.WebServer;
import org.igroteka.server.live.GameJson;
import org.igroteka.server.live.Rooms;
import org.igroteka.server.store.Cluster;
import org.igroteka.server.store.Database;
import org.igroteka.server.store.GameStore;
import org.igroteka.server.store.Uptime;

/** One running node. Closing it lets the requests under way finish. */
public final class Server implements AutoCloseable {
    private static final Duration FLAG_PAUSE = Duration.ofMillis(200);
    private static final Duration SWEEP_PAUSE = Duration.ofMillis(500);

    private final Chores chores = new Chores();
    private final Services services;
    private final Cluster cluster;
    private final ComputerPlayer computer;
    private final WebServer web;

    private Server(Catalogue catalogue, ServerOptions options) {
        Database database = new Database(options.database());
        cluster = Cluster.of(database);
        Quotas quotas = options.quotas();
        GameStore store = new GameStore(database, cluster);
        Uptime uptime = new Uptime(database);
        GameService games = new GameService(catalogue, store, uptime);
        EngineQueue engines = new EngineQueue(quotas.engineThreads(), quotas.engineSecondsPerMinute());
        GameJson json = new GameJson(uptime);
        Rooms rooms = new Rooms(games, cluster, json);
        computer = new ComputerPlayer(games, store, engines, uptime);
        games.addListener(rooms);
        games.addListener(computer);
        Addresses addresses = new Addresses(options.host(), options.publicUrl());
        Metrics metrics = new Metrics();
        metrics.gauge("igroteka.engine.waiting", "Engine jobs waiting for a thread", engines::waiting);
        metrics.gauge("igroteka.games.cached", "Games held in memory", games::cachedGames);
        services = new Services(
                catalogue,
                database,
                games,
                new Lobby(catalogue, store, games),
                engines,
                rooms,
                json,
                metrics,
                addresses,
                quotas);
        web = new WebServer(options, addresses, metrics, Routes.all(services));
    }

    /** Starts a node, or throws one line that says what to do. */
    public static Server start(Catalogue catalogue, ServerOptions options) {
        Server server = new Server(catalogue, options);
        try {
            server.web.start();
            server.services.database().awaitOpen();
            server.startChores();
            return server;
        } catch (RuntimeException e) {
            server.close();
            throw e;
        }
    }

    private void startChores() {
        GameService games = services.games();
        cluster.join(new Catchup(games, services.rooms(), computer));
        chores.every(FLAG_PAUSE, "flags", games::dropFlags);
        chores.every(SWEEP_PAUSE, "computer", computer::pickUpTurns);
        chores.every(SWEEP_PAUSE, "doubts", games::settleDoubts);
        services.metrics().start();
    }

    public int port() {
        return web.port();
    }

    /** Where this machine's browser finds the server. */
    public String localUrl() {
        return services.addresses().localUrl(port());
    }

    /** Where others find it, if they can. */
    public Optional<String> publicUrl() {
        return services.addresses().publicUrl(port());
    }

    /** Every route, as {@code GET /health} or {@code WS /api/games/{id}/events}. */
    List<String> routes() {
        return web.routes();
    }

    @Override
    public void close() {
        chores.close();
        services.engines().close();
        web.close();
        services.rooms().close();
        cluster.close();
        services.database().close();
        services.metrics().close();
    }
}
