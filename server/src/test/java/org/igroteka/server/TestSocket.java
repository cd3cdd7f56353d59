package org.igroteka.server;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.net.ProtocolException;
import java.net.URI;
import java.net.http.WebSocket;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.igroteka.server.base.Json;

/** A WebSocket whose messages a test takes one by one. */
public final class TestSocket implements WebSocket.Listener, AutoCloseable {
    private final BlockingQueue<String> messages = new LinkedBlockingQueue<>();
    private final CompletableFuture<Integer> closeCode = new CompletableFuture<>();
    private final StringBuilder partial = new StringBuilder();
    private final boolean promised;
    private final Supplier<CompletableFuture<WebSocket>> connect;
    private volatile CompletableFuture<WebSocket> socket;
    private volatile boolean mayReconnect = true;

    TestSocket(WebSocket.Builder builder, URI uri) {
        promised = uri.getPath().startsWith("/api/");
        connect = () -> builder.buildAsync(uri, this);
        open().join();
    }

    private synchronized CompletableFuture<WebSocket> open() {
        socket = connect.get();
        return socket;
    }

    @Override
    public CompletionStage<?> onText(WebSocket from, CharSequence data, boolean last) {
        mayReconnect = false;
        partial.append(data);
        if (last) {
            messages.add(partial.toString());
            partial.setLength(0);
        }
        from.request(1);
        return null;
    }

    @Override
    public CompletionStage<?> onClose(WebSocket from, int code, String reason) {
        closeCode.complete(code);
        return null;
    }

    @Override
    public void onError(WebSocket from, Throwable error) {
        // Once in some hundreds of times, the JDK's client garbles a frame that arrives together with the handshake.
        if (mayReconnect && error instanceof ProtocolException) {
            mayReconnect = false;
            var unused = open();
        } else {
            closeCode.completeExceptionally(error);
        }
    }

    /** Sends a string as it is, and anything else as JSON. */
    public void send(Object message) {
        socket.join()
                .sendText(message instanceof String text ? text : Json.write(message), true)
                .join();
    }

    public JsonNode next() {
        try {
            String text = messages.poll(Fixtures.PATIENCE.toSeconds(), TimeUnit.SECONDS);
            assertThat(text)
                    .as("the next message, on a socket whose close is %s", closeCode)
                    .isNotNull();
            JsonNode message = Json.read(text, JsonNode.class);
            if (promised) {
                Contract.checkMessage(message);
            }
            return message;
        } catch (InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Skips messages until one has this value at a JSON pointer. */
    public JsonNode nextWith(String pointer, Object value) {
        JsonNode message = next();
        while (!message.at(pointer).asText().equals(value.toString())) {
            message = next();
        }
        return message;
    }

    public int closeCode() {
        return closeCode
                .orTimeout(Fixtures.PATIENCE.toSeconds(), TimeUnit.SECONDS)
                .join();
    }

    @Override
    public void close() {
        socket.join().abort();
    }
}
