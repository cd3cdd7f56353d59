package org.igroteka.server.players;

import org.igroteka.server.base.Refusal;
import org.igroteka.server.http.Api;
import org.igroteka.server.http.Request;
import org.igroteka.server.http.RouteGroup;
import org.igroteka.server.store.Database;

/** Says what a key's player owns, and joins two players for a caller who shows a key of each. */
public final class PlayerRoutes implements RouteGroup {
    private record Join(String key) {}

    private final Players players;
    private final Database database;

    public PlayerRoutes(Players players, Database database) {
        this.players = players;
        this.database = database;
    }

    @Override
    public void register(Api api) {
        api.get("/internal/player", this::summary);
        api.post("/internal/player/join", this::join);
    }

    private PlayerSummary summary(Request request) {
        Player player = players.of(request.header(Players.HEADER));
        return database.read(handle -> PlayerSummary.read(handle, player));
    }

    private PlayerSummary join(Request request) {
        Player player = players.of(request.header(Players.HEADER));
        String otherHash = Players.hashOf(request.body(Join.class).key());
        database.write("player_keys", handle -> {
            if (player.session() == null) {
                PlayerJoins.joinGuests(handle, player.keyHash(), otherHash);
            } else if (!PlayerJoins.giveToAccount(handle, otherHash, player.id())) {
                PlayerJoins.requireGuest(handle, otherHash);
                throw Refusal.OUT_OF_RANGE.because("this account has taken in too many keys");
            }
            return true;
        });
        return summary(request);
    }
}
