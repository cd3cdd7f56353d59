package org.igroteka.server.http;

import io.javalin.websocket.WsContext;
import java.nio.ByteBuffer;
import java.util.concurrent.atomic.AtomicLong;
import org.eclipse.jetty.websocket.api.Callback;
import org.eclipse.jetty.websocket.api.Session;
import org.jspecify.annotations.Nullable;

/** An open WebSocket. Sending never waits: a peer that falls too far behind is cut off, and catches up on its return. */
public final class Socket {
    /** A socket closed for a problem has this plus the problem's status as its close code. */
    private static final int PROBLEM_CODES = 4000;

    private static final int MAX_UNSENT_CHARS = 512 * 1024;

    private final WsContext context;
    private final Session session;
    private final String client;
    private final AtomicLong unsent = new AtomicLong();

    /** The route's side of one socket. A failure that it throws closes the socket with that problem. */
    public interface Conversation {
        /** Called for one message at a time. Read it with {@link Json#parse}. */
        void onMessage(byte[] json);

        /** Called once, however the socket ended. */
        void onClose();
    }

    Socket(WsContext context, String client) {
        this.context = context;
        this.session = context.session;
        this.client = client;
    }

    /** Whom the quotas charge. */
    public String client() {
        return client;
    }

    public String path(String parameter) {
        return context.pathParam(parameter);
    }

    /** A query parameter that is a whole number from 0 up, if it is given. */
    public @Nullable Integer count(String parameter) {
        return Request.count(parameter, context.queryParam(parameter));
    }

    /** Sends text that {@link Json#write} made. Any thread may call this. */
    public void send(String json) {
        int length = json.length();
        if (unsent.getAndAdd(length) > MAX_UNSENT_CHARS) {
            disconnect();
        } else {
            session.sendText(json, Callback.from(() -> unsent.addAndGet(-length), failure -> {}));
        }
    }

    /** Closes the socket with 4000 plus the problem's status as the code, and the problem's code as the reason. */
    public void fail(Throwable failure) {
        ProblemDocument problem = ProblemDocument.of(failure);
        close(PROBLEM_CODES + problem.status(), problem.code());
    }

    void close(int code, String reason) {
        session.close(code, reason, Callback.NOOP);
    }

    void ping() {
        session.sendPing(ByteBuffer.allocate(0), Callback.NOOP);
    }

    void disconnect() {
        session.disconnect();
    }
}
