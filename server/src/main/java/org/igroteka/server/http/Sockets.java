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
import org.igroteka.server.base.Chores;
import org.igroteka.server.base.Problem;
import org.igroteka.server.base.Refusal;

/** Counts the open sockets, hands their messages to routes, and finds those whose peer has vanished. */
final class Sockets {
    static final Duration PING_PAUSE = Duration.ofSeconds(15);

    static final Duration IDLE_LIMIT = Duration.ofMinutes(1);

    private static final int PINGS_MISSED = 3;
    private static final Duration RETRY = Duration.ofSeconds(10);

    private final Guards guards;
    private final Tally tally;
    private final int maxTotal;
    private final Map<String, Line> open = new ConcurrentHashMap<>();

    private static final class Line {
        final Socket socket;
        final AtomicInteger unansweredPings = new AtomicInteger();
        /** A socket can close while its conversation is still being started. */
        final CompletableFuture<Socket.Conversation> conversation = new CompletableFuture<>();

        Line(Socket socket) {
            this.socket = socket;
        }
    }

    Sockets(Guards guards, int maxPerClient, int maxTotal) {
        this.guards = guards;
        this.tally = new Tally(maxPerClient);
        this.maxTotal = maxTotal;
    }

    /** Refuses a handshake, where a status and {@code Retry-After} can still be given. */
    void admit(String client) {
        if (tally.isFull(client) || open.size() >= maxTotal) {
            throw tooMany();
        }
    }

    private static Problem tooMany() {
        return Refusal.TOO_MANY_SOCKETS.because("there are too many open sockets", RETRY);
    }

    void serve(WsConfig ws, Function<Socket, Socket.Conversation> opener) {
        ws.onConnect(context -> connect(context, opener));
        ws.onMessage(context -> onLine(context, line -> {
            guards.countRequest(line.socket.client());
            if (line.conversation.isDone()) {
                line.conversation.join().onMessage(context.message().getBytes(StandardCharsets.UTF_8));
            }
        }));
        ws.onBinaryMessage(context -> onLine(context, line -> line.socket.close(StatusCode.BAD_DATA, "send text")));
        ws.onPong(context -> onLine(context, line -> line.unansweredPings.set(0)));
        ws.onClose(this::release);
        ws.onError(this::release);
    }

    private void connect(WsContext context, Function<Socket, Socket.Conversation> opener) {
        Socket socket = new Socket(context, Objects.requireNonNull(context.attribute(Guards.CLIENT)));
        if (!tally.acquire(socket.client())) {
            socket.fail(tooMany());
            return;
        }
        open.put(context.sessionId(), new Line(socket));
        onLine(context, line -> line.conversation.complete(opener.apply(socket)));
        if (!context.session.isOpen()) {
            release(context);
        }
    }

    private void onLine(WsContext context, Consumer<Line> task) {
        Line line = open.get(context.sessionId());
        if (line == null) {
            return;
        }
        try {
            task.accept(line);
        } catch (RuntimeException e) {
            line.socket.fail(e);
        }
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The attempt logs its own failure.
    private void release(WsContext context) {
        Line line = open.remove(context.sessionId());
        if (line != null) {
            tally.release(line.socket.client());
            line.conversation.thenAccept(conversation -> Chores.attempt("closing a socket", conversation::onClose));
        }
    }

    /** Pings every peer, which also keeps proxies from closing quiet sockets, and drops those that stay silent. */
    void ping() {
        for (Line line : open.values()) {
            if (line.unansweredPings.getAndIncrement() >= PINGS_MISSED) {
                line.socket.disconnect();
            } else {
                line.socket.ping();
            }
        }
    }

    int count() {
        return open.size();
    }

    void closeAll() {
        open.values().forEach(line -> line.socket.close(StatusCode.SHUTDOWN, "the server is stopping"));
    }
}
