package org.igroteka.server.live;

import org.igroteka.server.base.Json;
import org.igroteka.server.base.Refusal;
import org.igroteka.server.games.Caller;
import org.igroteka.server.http.Api;
import org.igroteka.server.http.RouteGroup;
import org.igroteka.server.http.Socket;
import org.igroteka.server.players.EndedKeys;
import org.igroteka.server.players.Players;

/** The socket on which a game is followed. */
public record EventRoutes(Rooms rooms, Players players) implements RouteGroup {
    @Override
    public void register(Api api) {
        api.socket(
                "/api/games/{id}/events",
                socket -> new Following(
                        players,
                        socket,
                        rooms.enter(socket.path("id"), new SocketWatcher(socket), socket.count("since"))));
    }

    private record SocketWatcher(Socket socket) implements Watcher {
        @Override
        public void send(String json) {
            socket.send(json);
        }

        @Override
        public void gone() {
            socket.fail(Refusal.NOT_FOUND.because("the game has been deleted"));
        }
    }

    private static final class Following implements Socket.Conversation {
        private final Players players;
        private final Socket socket;
        private final Rooms.Visit visit;
        private Runnable stopWatching = () -> {};
        private boolean closed;

        Following(Players players, Socket socket, Rooms.Visit visit) {
            this.players = players;
            this.socket = socket;
            this.visit = visit;
        }

        @Override
        public void onMessage(byte[] json) {
            ClientMessage message = Json.parse(json, ClientMessage.class);
            switch (message.type()) {
                case HELLO -> {
                    visit.hello(new Caller(message.token(), message.player(), players));
                    closeWhenEnded(message);
                }
                case PING -> socket.send(Json.write(new SocketMessage.Pong(visit.version())));
            }
        }

        /** Or a device that was signed out would go on showing its seat as present. */
        private synchronized void closeWhenEnded(ClientMessage hello) {
            stopWatching.run();
            if (!closed) {
                stopWatching = players.watch(hello.token(), hello.player(), () -> socket.fail(EndedKeys.refusal()));
            }
        }

        @Override
        public void onClose() {
            synchronized (this) {
                closed = true;
                stopWatching.run();
            }
            visit.close();
        }
    }
}
