package org.igroteka.server.players;

import java.util.List;
import org.igroteka.play.WireType;
import org.jdbi.v3.core.Handle;

/**
 * How much a player owns, so that a person can tell one player from another.
 *
 * @param id the same for all the player's keys
 * @param lessons the finished ones
 * @param puzzles the attempted ones
 * @param signedIn whether the key is an account's
 */
@WireType
public record PlayerSummary(String id, int games, int analyses, int lessons, int puzzles, boolean signedIn) {
    static PlayerSummary read(Handle handle, Player player) {
        return new PlayerSummary(
                player.id(),
                count(handle, player, "game FROM owners"),
                count(handle, player, "id FROM analyses"),
                count(handle, player, "game, lesson FROM finished_lessons"),
                count(handle, player, "game, puzzle FROM puzzle_attempts"),
                player.session() != null);
    }

    static boolean ownsSomething(Handle handle, Player player) {
        PlayerSummary owned = read(handle, player);
        return owned.games + owned.analyses + owned.lessons + owned.puzzles > 0;
    }

    private static int count(Handle handle, Player player, String things) {
        return handle.select("SELECT COUNT(*) FROM (SELECT DISTINCT " + things + " WHERE player IN (<keys>)) owned")
                .bindList("keys", List.copyOf(player.keyHashes()))
                .mapTo(Integer.class)
                .one();
    }
}
