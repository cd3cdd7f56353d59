package org.igroteka.server.http;

import io.javalin.Javalin;
import io.javalin.compression.CompressionStrategy;
import io.javalin.compression.Gzip;
import io.javalin.config.JavalinConfig;
import io.javalin.config.RoutesConfig;
import io.javalin.http.MethodNotAllowedResponse;
import io.javalin.http.NotFoundResponse;
import io.javalin.util.JavalinException;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.server.handler.ContextHandler;
import org.eclipse.jetty.server.handler.GracefulHandler;
import org.eclipse.jetty.websocket.core.server.WebSocketServerComponents;
import org.igroteka.server.base.Quotas;
import org.igroteka.server.base.Refusal;
import org.igroteka.server.base.Scheduler;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Javalin and Jetty, set up for our routes. */
public final class WebServer implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(WebServer.class);
    private static final Duration STOP_PATIENCE = Duration.ofSeconds(5);
    private static final Duration IDLE_AT_STOP = Duration.ofMillis(100);
    private static final int ACCEPT_QUEUE = 1024;
    /** Left alone, the kernel would hold megabytes for each peer that does not read. */
    private static final int SEND_BUFFER_BYTES = 128 * 1024;
    /** Javalin allocates this much for each reply, and by default several times the size of a game's. */
    private static final int COPY_BUFFER_BYTES = 4096;
    /** The client's files are compressed once at this level, and replies, which are small, as they are sent. */
    private static final int GZIP_LEVEL = 6;

    private final Scheduler scheduler = new Scheduler();
    private final List<String> routes = new ArrayList<>();
    private final Sockets sockets;
    private final Javalin javalin;

    public WebServer(HttpOptions options, Addresses addresses, Metrics metrics, List<RouteGroup> groups) {

        Quotas quotas = options.quotas();
        Guards guards = new Guards(addresses, options.trustedProxies(), quotas.requestsPerSecond());
        sockets = new Sockets(guards, quotas.sockets(), quotas.totalSockets());
        metrics.gauge("igroteka.sockets", "Open WebSockets", sockets::count);
        javalin = Javalin.create(config -> {
            configureJetty(config, options);
            configureGuards(config.routes, guards, sockets);
            configureProblems(config.routes);
            WebClient.addFiles(config.staticFiles);
            config.requestLogger.http((context, millis) -> metrics.request(
                    Api.routeOf(context), context.statusCode(), Duration.ofNanos((long) (millis * 1e6))));
            Api api = new Api(config.routes, sockets);
            groups.forEach(group -> group.register(api));
            routes.addAll(api.routes());
        });
    }

    private static void configureJetty(JavalinConfig config, HttpOptions options) {
        config.startup.showJavalinBanner = false;
        config.startup.showOldJavalinVersionWarning = false;
        config.startup.startupWatcherEnabled = false;
        config.http.prefer405over404 = true;
        config.http.responseBufferSize = COPY_BUFFER_BYTES;
        config.http.compressionStrategy = new CompressionStrategy(null, new Gzip(GZIP_LEVEL));

        config.jetty.modifyServer(server -> {
            server.setErrorHandler(new JettyErrors());
            server.setHandler(new GracefulHandler());
            server.setStopTimeout(STOP_PATIENCE.toMillis());
        });
        config.jetty.addConnector((server, http) -> {
            ServerConnector connector = new ServerConnector(server, new HttpConnectionFactory(http));
            connector.setHost(options.host());
            connector.setPort(options.port());
            connector.setAcceptQueueSize(ACCEPT_QUEUE);
            connector.setAcceptedSendBufferSize(SEND_BUFFER_BYTES);
            connector.setShutdownIdleTimeout(IDLE_AT_STOP.toMillis());
            bind(connector);
            return connector;
        });
        config.jetty.modifyWebSocketServletFactory(factory -> {
            // A compressor for each socket would take more memory than everything else together.
            WebSocketServerComponents.getWebSocketComponents(ContextHandler.getCurrentContextHandler())
                    .getExtensionRegistry()
                    .unregister("permessage-deflate");
            factory.setMaxTextMessageSize(Request.MAX_BODY_BYTES);
            factory.setIdleTimeout(Sockets.IDLE_LIMIT);
        });
    }

    private static void configureGuards(RoutesConfig config, Guards guards, Sockets sockets) {
        config.before(guards::check);
        config.wsBeforeUpgrade(context -> sockets.admit(guards.check(context)));
    }

    private static void configureProblems(RoutesConfig config) {
        config.exception(Exception.class, ProblemDocument::send);
        config.exception(NotFoundResponse.class, (unrouted, context) -> WebClient.servePage(context));
        config.exception(MethodNotAllowedResponse.class, (e, context) -> {
            String allowed = String.join(", ", e.getDetails().values());
            context.header("Allow", allowed);
            ProblemDocument.send(Refusal.METHOD_NOT_ALLOWED.because("this route takes " + allowed), context);
        });
    }

    /** Starts to listen, or throws one line that says what to do. */
    public void start() {
        javalin.start();
        scheduler.every(Sockets.PING_PAUSE, "pings", sockets::ping);
    }

    /** Takes the port before Javalin does, which would log a line of its own about a busy one. */
    private static void bind(ServerConnector connector) {
        try {
            connector.open();
        } catch (IOException e) {
            throw new IllegalStateException(whyNot(connector, e), e);
        }
    }

    private static String whyNot(ServerConnector connector, Throwable failure) {
        Throwable root = failure;
        while (root.getCause() != null) {
            root = root.getCause();
        }
        String reason = Objects.requireNonNullElse(root.getMessage(), "no such host");
        if (reason.contains("in use")) {
            return "port " + connector.getPort() + " is busy; stop what is using it, or choose another with --port";
        }
        return "cannot listen on " + connector.getHost() + " port " + connector.getPort() + ": " + reason
                + "; check --host and --port";
    }

    public int port() {
        return javalin.port();
    }

    public List<String> routes() {
        return List.copyOf(routes);
    }

    @Override
    public void close() {
        scheduler.close();
        sockets.closeAll();
        try {
            javalin.stop();
        } catch (JavalinException e) {
            LOG.warn("Some requests were still under way when the server stopped");
        }
    }
}
