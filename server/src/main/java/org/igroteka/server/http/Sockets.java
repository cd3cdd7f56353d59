package org.igroteka.server.http;

import io.javalin.websocket.WsConfig;
import io.javalin.websocket.WsContext;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Function;
import org.eclipse.jetty.websocket.api.StatusCode;
import org.igroteka.server.base.Problem;
import org.igroteka.server.base.Refusal;
import org.igroteka.server.base.Scheduler;

/** Counts the open sockets, hands their messages to routes, and finds those whose peer has vanished. */
final class Sockets {
    static final Duration PING_PAUSE = Duration.ofSeconds(15);

    static final Duration IDLE_LIMIT = Duration.ofMinutes(1);

    private static final int PINGS_MISSED = 3;
    private static final Duration RETRY = Duration.ofSeconds(10);

    private final Guards guards;
    private final ConcurrencyLimit perClient;
    private final int maxTotal;
    private final Map<String, Connection> open = new ConcurrentHashMap<>();

    private static final class Connection {
        final Socket socket;
        final AtomicInteger unansweredPings = new AtomicInteger();
        /** A socket can close while its conversation is still being started. */
        final CompletableFuture<Socket.Conversation> conversation = new CompletableFuture<>();

        Connection(Socket socket) {
            this.socket = socket;
        }
    }

    Sockets(Guards guards, int maxPerClient, int maxTotal) {
        this.guards = guards;
        this.perClient = new ConcurrencyLimit(maxPerClient);
        this.maxTotal = maxTotal;
    }

    /** Refuses a handshake, where a status and {@code Retry-After} can still be given. */
    void admit(String client) {
        if (perClient.isFull(client) || open.size() >= maxTotal) {
            throw tooMany();
        }
    }

    private static Problem tooMany() {
        return Refusal.TOO_MANY_SOCKETS.because("there are too many open sockets", RETRY);
    }

    void serve(WsConfig ws, Function<Socket, Socket.Conversation> opener) {
        ws.onConnect(context -> connect(context, opener));
        ws.onMessage(context -> onConnection(context, connection -> {
            guards.countRequest(connection.socket.client());
            if (connection.conversation.isDone()) {
                connection.conversation.join().onMessage(context.message().getBytes(StandardCharsets.UTF_8));
            }
        }));
        ws.onBinaryMessage(context ->
                onConnection(context, connection -> connection.socket.close(StatusCode.BAD_DATA, "send text")));
        ws.onPong(context -> onConnection(context, connection -> connection.unansweredPings.set(0)));
        ws.onClose(this::release);
        ws.onError(this::release);
    }

    private void connect(WsContext context, Function<Socket, Socket.Conversation> opener) {
        Socket socket = new Socket(context, Objects.requireNonNull(context.attribute(Guards.CLIENT)));
        if (!perClient.acquire(socket.client())) {
            socket.fail(tooMany());
            return;
        }
        open.put(context.sessionId(), new Connection(socket));
        onConnection(context, connection -> connection.conversation.complete(opener.apply(socket)));
        if (!context.session.isOpen()) {
            release(context);
        }
    }

    private void onConnection(WsContext context, Consumer<Connection> task) {
        Connection connection = open.get(context.sessionId());
        if (connection == null) {
            return;
        }
        try {
            task.accept(connection);
        } catch (RuntimeException e) {
            connection.socket.fail(e);
        }
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The attempt logs its own failure.
    private void release(WsContext context) {
        Connection connection = open.remove(context.sessionId());
        if (connection != null) {
            perClient.release(connection.socket.client());
            connection.conversation.thenAccept(
                    conversation -> Scheduler.attempt("closing a socket", conversation::onClose));
        }
    }

    /** Pings every peer, which also keeps proxies from closing quiet sockets, and drops those that stay silent. */
    void ping() {
        for (Connection connection : open.values()) {
            if (connection.unansweredPings.getAndIncrement() >= PINGS_MISSED) {
                connection.socket.disconnect();
            } else {
                connection.socket.ping();
            }
        }
    }

    int count() {
        return open.size();
    }

    void closeAll() {
        open.values().forEach(connection -> connection.socket.close(StatusCode.SHUTDOWN, "the server is stopping"));
    }
}
