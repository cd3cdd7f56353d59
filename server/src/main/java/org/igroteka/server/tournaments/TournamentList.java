package org.igroteka.server.tournaments;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import org.igroteka.play.WireType;
import org.igroteka.play.tournaments.TournamentSettings;
import org.igroteka.play.tournaments.TournamentStatus;
import org.igroteka.server.base.Json;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/** The caller's own tournaments and the listed ones, each the latest first. */
@WireType
public record TournamentList(List<Item> mine, List<Item> listed) {
    private static final int MOST_SHOWN = 100;
    private static final String SELECT = """
            SELECT id, settings, created_at, rounds_paired,
                (SELECT COUNT(*) FROM tournament_entrants WHERE tournament = t.id) AS players,
                rounds_left OR (NOT ended AND EXISTS (
                    SELECT 1 FROM tournament_boards b
                    WHERE b.tournament = t.id AND b.round = t.rounds_paired AND b.second_entrant IS NOT NULL
                        AND b.ruling IS NULL
                        AND NOT EXISTS (SELECT 1 FROM tournament_results WHERE tournament = t.id AND game = b.game)
                )) AS unfinished
            FROM tournaments t WHERE %s ORDER BY created_at DESC, id LIMIT ?""";
    private static final String OWN = """
            id IN (SELECT id FROM tournaments WHERE organiser = ?
                UNION SELECT tournament FROM tournament_entrants WHERE account = ?)""";

    /** A tournament in a list. */
    public record Item(
            String id,
            TournamentSettings settings,
            long createdAt,
            TournamentStatus status,
            int roundsPaired,
            int players) {}

    static TournamentList read(Handle handle, @Nullable String account) {
        return new TournamentList(
                account == null ? List.of() : ofAccount(handle, account, MOST_SHOWN),
                handle.select(SELECT.formatted("listed"), MOST_SHOWN)
                        .map((row, context) -> item(row))
                        .list());
    }

    /** Those that an account organises or plays in. */
    static List<Item> ofAccount(Handle handle, String account, int limit) {
        return handle.select(SELECT.formatted(OWN), account, account, limit)
                .map((row, context) -> item(row))
                .list();
    }

    private static Item item(ResultSet row) throws SQLException {
        int rounds = row.getInt("rounds_paired");
        TournamentStatus going = rounds == 0 ? TournamentStatus.REGISTERING : TournamentStatus.PLAYING;
        return new Item(
                row.getString("id"),
                Json.read(row.getString("settings"), TournamentSettings.class),
                row.getLong("created_at"),
                row.getBoolean("unfinished") ? going : TournamentStatus.FINISHED,
                rounds,
                row.getInt("players"));
    }
}
