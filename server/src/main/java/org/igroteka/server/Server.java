package org.igroteka.server;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.igroteka.core.spi.Catalogue;
import org.igroteka.server.accounts.AccountData;
import org.igroteka.server.accounts.AccountService;
import org.igroteka.server.accounts.Accounts;
import org.igroteka.server.analysis.AnalysisData;
import org.igroteka.server.analysis.AnalysisRoutes;
import org.igroteka.server.archive.Archive;
import org.igroteka.server.archive.ArchiveRoutes;
import org.igroteka.server.archive.OwnGameRoutes;
import org.igroteka.server.base.Quotas;
import org.igroteka.server.base.Scheduler;
import org.igroteka.server.bots.BotRoutes;
import org.igroteka.server.bots.Bots;
import org.igroteka.server.chat.BlockRoutes;
import org.igroteka.server.chat.Blocks;
import org.igroteka.server.chat.ChatRoutes;
import org.igroteka.server.chat.Chats;
import org.igroteka.server.computer.ComputerPlayer;
import org.igroteka.server.computer.EnginePool;
import org.igroteka.server.computer.EngineSizes;
import org.igroteka.server.games.AccountNames;
import org.igroteka.server.games.Flags;
import org.igroteka.server.games.GameData;
import org.igroteka.server.games.GameIndex;
import org.igroteka.server.games.GameReplies;
import org.igroteka.server.games.GameRoutes;
import org.igroteka.server.games.GameService;
import org.igroteka.server.games.GameStore;
import org.igroteka.server.games.MyGameRoutes;
import org.igroteka.server.http.Addresses;
import org.igroteka.server.http.HttpOptions;
import org.igroteka.server.http.Metrics;
import org.igroteka.server.http.MetricsAccess;
import org.igroteka.server.http.RouteGroup;
import org.igroteka.server.http.WebServer;
import org.igroteka.server.live.EventRoutes;
import org.igroteka.server.live.Rooms;
import org.igroteka.server.lobby.Lobby;
import org.igroteka.server.lobby.LobbyRoutes;
import org.igroteka.server.lobby.PublicGameRoutes;
import org.igroteka.server.players.PlayerRoutes;
import org.igroteka.server.players.Players;
import org.igroteka.server.positions.PositionRoutes;
import org.igroteka.server.progress.ProgressData;
import org.igroteka.server.progress.ProgressRoutes;
import org.igroteka.server.push.Notifier;
import org.igroteka.server.push.PushRoutes;
import org.igroteka.server.push.PushSender;
import org.igroteka.server.push.PushServices;
import org.igroteka.server.push.Subscriptions;
import org.igroteka.server.ratings.RatingData;
import org.igroteka.server.ratings.RatingRoutes;
import org.igroteka.server.ratings.Ratings;
import org.igroteka.server.ratings.ResultWriter;
import org.igroteka.server.ratings.Results;
import org.igroteka.server.status.StatusRoutes;
import org.igroteka.server.store.Cluster;
import org.igroteka.server.store.Database;
import org.igroteka.server.store.Uptime;
import org.igroteka.server.tournaments.ExportRoutes;
import org.igroteka.server.tournaments.OrganiserRoutes;
import org.igroteka.server.tournaments.TournamentData;
import org.igroteka.server.tournaments.TournamentRoutes;
import org.igroteka.server.tournaments.TournamentService;
import org.igroteka.server.tournaments.TournamentStore;
import org.igroteka.server.tournaments.WallRoutes;

/** One running node. Closing it lets the requests under way finish. */
public final class Server implements AutoCloseable {
    private static final Duration FLAG_PAUSE = Duration.ofMillis(200);
    private static final Duration SWEEP_PAUSE = Duration.ofMillis(500);

    private final Scheduler scheduler = new Scheduler();
    private final Metrics metrics = new Metrics();
    private final Database database;
    private final Cluster cluster;
    private final Players players;
    private final AccountService accountService;
    private final GameService games;
    private final Flags flags;
    private final Rooms rooms;
    private final EnginePool engines;
    private final ComputerPlayer computer;
    private final Notifier notifier;
    private final Addresses addresses;
    private final WebServer web;

    private Server(Catalogue catalogue, ServerOptions options, Predicate<String> isPushService) {
        Quotas quotas = options.quotas();
        database = new Database(options.database());
        cluster = Cluster.of(database);
        GameStore store = new GameStore(database, cluster);
        GameIndex index = new GameIndex(database, cluster);
        Uptime uptime = new Uptime(database);
        players = new Players(database);
        Accounts accounts = new Accounts(database, players);
        AccountNames names = new AccountNames(database);
        Ratings ratings = new Ratings(database);
        Results results = new Results(database, names);
        GameReplies replies = new GameReplies(uptime, names);
        games = new GameService(catalogue, store, uptime);
        games.onResult(ResultWriter::write);
        games.onResult(TournamentStore::recordResult);
        TournamentService tournaments = new TournamentService(new TournamentStore(database), games, accounts);
        flags = new Flags(games, index, uptime);
        Lobby lobby = new Lobby(catalogue, games, accounts, names);
        rooms = new Rooms(games, cluster, replies);
        EngineSizes sizes = EngineSizes.fit(
                Runtime.getRuntime().maxMemory(),
                quotas.engineThreads(),
                catalogue.games().size());
        engines = new EnginePool(sizes, quotas.engineSecondsPerMinute());
        computer = new ComputerPlayer(games, index, engines, uptime);
        games.addListener(rooms);
        games.addListener(computer);
        addresses = new Addresses(options.host(), options.publicUrl());
        MetricsAccess metricsAccess = new MetricsAccess(options.trustedProxies(), options.metricsFrom());
        metrics.gauge("igroteka.engine.waiting", "Computer turns waiting for a thread", engines::waiting);
        metrics.gauge("igroteka.games.cached", "Games held in memory", games::cachedGames);

        Chats chats = new Chats(database, cluster, rooms::chatChanged);
        Blocks blocks = new Blocks(database);
        lobby.onChallenge(blocks::requireMayChallenge);
        Subscriptions subscriptions = new Subscriptions(database);
        PushSender pushSender = new PushSender(database, isPushService, options.publicUrl());
        notifier = new Notifier(subscriptions, pushSender, names);
        games.onAwaited(notifier);

        // What each feature exports of an account, and removes when it is deleted.
        List<AccountData> accountData = List.of(
                new GameData(games, index, replies),
                new RatingData(ratings, results),
                new TournamentData(tournaments),
                new AnalysisData(database),
                new ProgressData(catalogue, database),
                chats,
                blocks,
                subscriptions);
        accountService = new AccountService(accounts, options.accounts(), accountData);

        List<RouteGroup> routes = List.of(
                accountService.routes(quotas),
                new GameRoutes(games, replies, players),
                new MyGameRoutes(games, index, names, players),
                new ProgressRoutes(catalogue, players, database),
                new PlayerRoutes(players, database),
                new EventRoutes(rooms, players),
                new LobbyRoutes(lobby, players, engines, replies, addresses, quotas.gamesPerMinute()),
                new PublicGameRoutes(index, rooms, names, ratings, players),
                new RatingRoutes(catalogue, accounts, games, ratings, results),
                new TournamentRoutes(catalogue, tournaments, accounts, ratings, quotas.gamesPerMinute()),
                new OrganiserRoutes(tournaments),
                new ExportRoutes(catalogue, tournaments, games),
                new WallRoutes(games, replies),
                new ChatRoutes(games, players, chats),
                new BlockRoutes(blocks, players, accounts),
                new PushRoutes(subscriptions, pushSender, players),
                new BotRoutes(
                        catalogue, new Bots(database), accounts, accountService.registration(), options.mayBeProxied()),
                new AnalysisRoutes(catalogue, database, players),
                new ArchiveRoutes(new Archive(catalogue, database)),
                new OwnGameRoutes(catalogue, games, index, players),
                new PositionRoutes(catalogue),
                new StatusRoutes(catalogue, database, metrics, metricsAccess, addresses));
        HttpOptions http = new HttpOptions(options.host(), options.port(), options.trustedProxies(), quotas);
        web = new WebServer(http, addresses, metrics, routes);
    }

    /** Starts a node, or throws one line that says what to do. */
    public static Server start(Catalogue catalogue, ServerOptions options) {
        return start(catalogue, options, PushServices::isKnown);
    }

    static Server start(Catalogue catalogue, ServerOptions options, Predicate<String> isPushService) {
        Server server = new Server(catalogue, options, isPushService);
        try {
            server.web.start();
            server.database.awaitOpen();
            server.computer.warmUp(catalogue);
            server.startBackgroundWork();
            return server;
        } catch (RuntimeException e) {
            server.close();
            throw e;
        }
    }

    private void startBackgroundWork() {
        cluster.join(new ClusterListener(games, rooms, computer));
        scheduler.every(FLAG_PAUSE, "flags", flags::drop);
        scheduler.every(SWEEP_PAUSE, "computer", computer::pickUpTurns);
        scheduler.every(SWEEP_PAUSE, "failed-writes", games::checkFailedWrites);
        scheduler.every(SWEEP_PAUSE, "ended-keys", players.endedKeys()::tellWatchers);
        accountService.startBackgroundWork(scheduler);
        metrics.start();
    }

    /** Whether the database was made by this start, which is a surprise to a host who mistyped its name. */
    public boolean createdDatabase() {
        return database.wasCreated();
    }

    public int port() {
        return web.port();
    }

    /** Where this machine's browser finds the server. */
    public String localUrl() {
        return addresses.localUrl(port());
    }

    /** Where others find it, if they can. */
    public Optional<String> publicUrl() {
        return addresses.publicUrl(port());
    }

    /** Every route, as {@code GET /health} or {@code WS /api/games/{id}/events}. */
    List<String> routes() {
        return web.routes();
    }

    @Override
    public void close() {
        scheduler.close();
        engines.close();
        computer.close();
        web.close();
        notifier.close();
        rooms.close();
        cluster.close();
        database.close();
        metrics.close();
    }
}
