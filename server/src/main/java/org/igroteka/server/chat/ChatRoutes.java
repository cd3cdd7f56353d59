package org.igroteka.server.chat;

import org.igroteka.play.games.StoredGame;
import org.igroteka.server.games.Caller;
import org.igroteka.server.games.GameService;
import org.igroteka.server.http.Api;
import org.igroteka.server.http.Request;
import org.igroteka.server.http.RouteGroup;
import org.igroteka.server.players.Players;
import org.jspecify.annotations.Nullable;

/** A game's chat, which only its two players can read or write. */
public record ChatRoutes(GameService games, Players players, Chats chats) implements RouteGroup {
    private record NewLine(String text) {}

    private record Settings(
            @Nullable Boolean muted, @Nullable Boolean blocked) {}

    @Override
    public void register(Api api) {
        api.get("/api/games/{id}/chat", request -> reply(request, seat(request)));
        api.post("/api/games/{id}/chat", this::write);
        api.post("/api/games/{id}/chat/settings", this::change);
    }

    private Chat write(Request request) {
        ChatSeat seat = seat(request);
        chats.write(seat, request.body(NewLine.class).text());
        return reply(request, seat);
    }

    private Chat change(Request request) {
        ChatSeat seat = seat(request);
        Settings settings = request.body(Settings.class);
        if (settings.muted() != null) {
            chats.setMuted(seat, settings.muted());
        }
        if (settings.blocked() != null) {
            chats.setBlocked(seat, settings.blocked());
        }
        return reply(request, seat);
    }

    private ChatSeat seat(Request request) {
        StoredGame game = games.get(request.path("id"));
        return ChatSeat.of(game, Caller.of(request, players).requireSidesIn(game));
    }

    private Chat reply(Request request, ChatSeat seat) {
        Chat chat = chats.read(seat);
        request.chargeForActions(chat.lines().size());
        return chat;
    }
}
