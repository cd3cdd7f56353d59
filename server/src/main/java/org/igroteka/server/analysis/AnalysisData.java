package org.igroteka.server.analysis;

import org.igroteka.server.accounts.AccountData;
import org.igroteka.server.players.Player;
import org.igroteka.server.store.Database;
import org.jspecify.annotations.Nullable;

/** An account's saved analyses, for its export and its deletion. */
public record AnalysisData(Database database) implements AccountData {
    private record Exported(String id, @Nullable String game, long updatedAt, String pgn) {}

    @Override
    public String name() {
        return "analyses";
    }

    @Override
    public Object export(Player player) {
        String sql = "SELECT id, game, updated_at, pgn FROM analyses WHERE player IN (<keys>) ORDER BY updated_at DESC";
        return database.read(handle -> handle.select(sql)
                .bindList("keys", player.keyHashes())
                .map((row, context) ->
                        new Exported(row.getString(1), row.getString(2), row.getLong(3), row.getString(4)))
                .list());
    }

    @Override
    public void delete(Player player) {
        database.write(
                player.id(),
                handle -> handle.createUpdate("DELETE FROM analyses WHERE player IN (<keys>)")
                        .bindList("keys", player.keyHashes())
                        .execute());
    }
}
