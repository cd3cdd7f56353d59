package org.igroteka.app.bot;

import java.net.http.WebSocket;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Rings when a game's socket has news. The game is then read afresh, so a lost or repeated message does no harm. */
final class GameBell implements WebSocket.Listener, AutoCloseable {
    private final ServerApi api;
    private final String game;
    private final Semaphore rung = new Semaphore(0);
    private @Nullable CompletableFuture<WebSocket> socket;

    GameBell(ServerApi api, String game) {
        this.api = api;
        this.game = game;
    }

    void ring() {
        rung.release();
    }

    /** Opens the socket, unless it is open or opening. */
    void connect() {
        if (socket == null
                || socket.isCompletedExceptionally()
                || (socket.isDone() && socket.join().isInputClosed())) {
            close();
            socket = api.follow(game, this);
        }
    }

    void await(Duration longest) throws InterruptedException {
        if (rung.tryAcquire(longest.toMillis(), TimeUnit.MILLISECONDS)) {
            rung.drainPermits();
        }
    }

    @Override
    public @Nullable CompletionStage<?> onText(WebSocket from, CharSequence data, boolean last) {
        ring();
        from.request(1);
        return null;
    }

    @Override
    @SuppressWarnings("FutureReturnValueIgnored") // A socket that never opened needs no closing.
    public void close() {
        if (socket != null) {
            socket.thenAccept(WebSocket::abort);
        }
    }
}
