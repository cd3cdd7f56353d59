package org.igroteka.server.live;

import org.igroteka.server.base.Json;
import org.igroteka.server.base.Refusal;
import org.igroteka.server.games.Caller;
import org.igroteka.server.http.Api;
import org.igroteka.server.http.RouteGroup;
import org.igroteka.server.http.Socket;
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

    private record Following(Players players, Socket socket, Rooms.Visit visit) implements Socket.Conversation {
        @Override
        public void onMessage(byte[] json) {
            ClientMessage message = Json.parse(json, ClientMessage.class);
            switch (message.type()) {
                case HELLO -> visit.hello(new Caller(message.token(), message.player(), players));
                case PING -> socket.send(Json.write(new SocketMessage.Pong(visit.version())));
            }
        }

        @Override
        public void onClose() {
            visit.close();
        }
    }
}
