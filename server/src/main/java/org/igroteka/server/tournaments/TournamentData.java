package org.igroteka.server.tournaments;

import java.util.List;
import org.igroteka.play.tournaments.Entrant;
import org.igroteka.server.accounts.AccountData;
import org.igroteka.server.players.Player;
import org.jdbi.v3.core.Handle;

/** An account's tournaments, for its export and its deletion. The other players keep them. */
public record TournamentData(TournamentService tournaments) implements AccountData {
    @Override
    public String name() {
        return "tournaments";
    }

    @Override
    public Object export(Player player) {
        return ids(player).stream()
                .map(id -> tournaments.view(tournaments.store().get(id), player.id()))
                .toList();
    }

    /** The account's results stay under no name. Nobody could pair what it organised, so that ends where it stands. */
    @Override
    public void delete(Player player) {
        for (String id : ids(player)) {
            tournaments.store().database().write(id, handle -> forget(handle, id, player.id()));
        }
    }

    private static int forget(Handle handle, String id, String account) {
        handle.execute("UPDATE tournaments SET version = version + 1 WHERE id = ?", id);
        handle.execute("DELETE FROM tournaments WHERE id = ? AND organiser = ? AND rounds_paired = 0", id, account);
        handle.execute(
                "UPDATE tournaments SET organiser = NULL, ended = TRUE, rounds_left = FALSE WHERE id = ? AND organiser = ?",
                id,
                account);
        handle.execute("""
                DELETE FROM tournament_entrants WHERE account = ?
                AND tournament IN (SELECT id FROM tournaments WHERE id = ? AND rounds_paired = 0)""", account, id);
        return handle.execute(
                "UPDATE tournament_entrants SET account = NULL, presence = ? WHERE tournament = ? AND account = ?",
                Entrant.Presence.REMOVED,
                id,
                account);
    }

    private List<String> ids(Player player) {
        return tournaments
                .store()
                .database()
                .read(handle -> TournamentList.ofAccount(handle, player.id(), Integer.MAX_VALUE))
                .stream()
                .map(TournamentList.Item::id)
                .toList();
    }
}
