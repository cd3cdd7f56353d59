package org.igroteka.server.routes;

import org.igroteka.server.Services;
import org.igroteka.server.base.Json;
import org.igroteka.server.base.Problem;
import org.igroteka.server.base.Refusal;
import org.igroteka.server.game.Credentials;
import org.igroteka.server.http.Api;
import org.igroteka.server.http.RouteGroup;
import org.igroteka.server.http.Socket;
import org.igroteka.server.live.Rooms;
import org.igroteka.server.live.Watcher;
import org.jspecify.annotations.Nullable;

/** The socket on which a game is followed. */
public record EventRoutes(Services services) implements RouteGroup {
    private enum Type {
        HELLO,
        PING
    }

    private record Message(
            @Nullable Type type,
            @Nullable String token,
            @Nullable String player) {}

    private record Pong(String type, int version) {}

    @Override
    public void register(Api api) {
        api.socket(
                "/api/games/{id}/events",
                socket -> new Following(
                        socket,
                        services.rooms().enter(socket.path("id"), new SocketWatcher(socket), socket.count("since"))));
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

    private record Following(Socket socket, Rooms.Visit visit) implements Socket.Conversation {
        @Override
        public void onMessage(byte[] json) {
            Message message = Json.parse(json, Message.class);
            switch (Problem.required(message.type(), "type")) {
                case HELLO -> visit.hello(new Credentials(message.token(), message.player()));
                case PING -> socket.send(Json.write(new Pong("pong", visit.version())));
            }
        }

        @Override
        public void onClose() {
            visit.close();
        }
    }
}
