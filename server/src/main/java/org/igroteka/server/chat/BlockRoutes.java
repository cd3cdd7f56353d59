package org.igroteka.server.chat;

import org.igroteka.server.accounts.Account;
import org.igroteka.server.accounts.Accounts;
import org.igroteka.server.http.Api;
import org.igroteka.server.http.Request;
import org.igroteka.server.http.RouteGroup;
import org.igroteka.server.players.Player;
import org.igroteka.server.players.Players;

/** The caller's list of blocked players. A guest has no name to be found by, and is blocked from a game's chat. */
public record BlockRoutes(Blocks blocks, Players players, Accounts accounts) implements RouteGroup {
    private record NewBlock(String name) {}

    @Override
    public void register(Api api) {
        api.get("/api/blocks", request -> blocks.list(caller(request)));
        api.post("/api/blocks", this::block);
        api.delete("/api/blocks/{id}", this::lift);
    }

    private BlockList block(Request request) {
        Player player = caller(request);
        Account other = accounts.byName(request.body(NewBlock.class).name())
                .orElseThrow(() -> ContactError.CANNOT_BLOCK.because("no account has that name"));
        blocks.block(player, other);
        return blocks.list(player);
    }

    private BlockList lift(Request request) {
        Player player = caller(request);
        blocks.lift(player, request.path("id"));
        return blocks.list(player);
    }

    private Player caller(Request request) {
        return players.of(request.header(Players.HEADER));
    }
}
