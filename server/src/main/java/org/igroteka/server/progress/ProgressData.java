package org.igroteka.server.progress;

import java.util.List;
import java.util.stream.Collectors;
import org.igroteka.core.Game;
import org.igroteka.core.spi.Catalogue;
import org.igroteka.server.accounts.AccountData;
import org.igroteka.server.players.Player;
import org.igroteka.server.store.Database;

/** An account's lessons and puzzles, for its export and its deletion. */
public record ProgressData(Catalogue catalogue, Database database) implements AccountData {
    @Override
    public String name() {
        return "progress";
    }

    @Override
    public Object export(Player player) {
        ProgressStore store = new ProgressStore(database);
        return catalogue.games().stream().collect(Collectors.toMap(Game::id, game -> store.read(player, game.id())));
    }

    @Override
    public void delete(Player player) {
        for (String table : List.of("finished_lessons", "puzzle_attempts")) {
            database.write(
                    player.id(),
                    handle -> handle.createUpdate("DELETE FROM " + table + " WHERE player IN (<keys>)")
                            .bindList("keys", player.keyHashes())
                            .execute());
        }
    }
}
