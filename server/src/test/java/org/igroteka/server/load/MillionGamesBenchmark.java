package org.igroteka.server.load;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.igroteka.core.Side;
import org.igroteka.play.games.BySide;
import org.igroteka.play.games.Pairing;
import org.igroteka.server.DatabaseKind;
import org.igroteka.server.NodeProcess;
import org.igroteka.server.base.Json;
import org.igroteka.server.base.Secrets;
import org.igroteka.server.store.Database;
import org.igroteka.server.store.Location;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Times a profile, the lobby and a leader board over a large database. docs/club.md says how to run it. */
class MillionGamesBenchmark {
    private static final DatabaseKind DATABASE =
            DatabaseKind.valueOf(System.getProperty("load.db", "sqlite").toUpperCase(Locale.ROOT));
    private static final int GAMES = Integer.getInteger("load.games", 1_000_000);
    private static final int ACCOUNTS = 10_000;
    private static final int CHUNK = 50_000;
    private static final int LISTED = 200;
    private static final int WARM_UP = 300;
    private static final int MEASURED = 200;

    private static final String KIND = "CASE i % 3 WHEN 0 THEN 'hive' WHEN 1 THEN 'dao' ELSE 'vasarely' END";
    /** The account p0 plays one game in ten, as a bot might. */
    private static final String FIRST = "'a' || CASE WHEN i % 10 = 0 THEN 0 ELSE i % " + ACCOUNTS + " END";

    private static final String SECOND = "'a' || (1 + (i + i / " + ACCOUNTS + ") % " + (ACCOUNTS - 1) + ")";

    @Test
    void profileLobbyAndLeaders(@TempDir Path folder) throws IOException, SQLException {
        Location location = DATABASE.create(folder);
        long began = System.nanoTime();
        fill(location);
        System.out.printf(
                Locale.ROOT, "%s, %d games, stored in %.0f s%n", DATABASE, GAMES, (System.nanoTime() - began) / 1e9);
        try (NodeProcess node = new NodeProcess(location, folder, List.of("-Xmx1g", "-XX:+UseG1GC"));
                HttpConnection http = new HttpConnection(node.client().port())) {
            for (int i = 0; i < LISTED; i++) {
                Map<String, Object> open =
                        Map.of("ruleset", "hive", "opponent", "friend", "open", true, "name", "Guest " + i);
                http.callAs(Secrets.newSecret(), "POST", "/api/games", open);
            }
            JsonNode lobby = node.client().get("/api/lobby").ok();
            assertThat(List.of(lobby.get("challenges"), lobby.get("live"))).allMatch(list -> list.size() == 50);
            assertThat(node.client().get("/api/leaders/hive").ok().get("leaders"))
                    .hasSize(100);
            assertThat(node.client().get("/api/players/p0/ratings/hive").ok().get("points"))
                    .hasSize(500);

            measure(http, "a profile, with its games and graph", i -> profile("p" + (1 + i * 17 % (ACCOUNTS - 1))));
            measure(http, "the same of the busiest account", i -> profile("p0"));
            measure(http, "the lobby", i -> List.of("/api/lobby"));
            measure(http, "a leader board", i -> List.of("/api/leaders/hive"));
        }
    }

    private static List<String> profile(String name) {
        return Stream.of("", "/games", "/ratings/hive")
                .map(tail -> "/api/players/" + name + tail)
                .toList();
    }

    private static void measure(HttpConnection http, String what, IntFunction<List<String>> paths) throws IOException {
        String key = Secrets.newSecret();
        List<Double> millis = new ArrayList<>();
        for (int i = 0; i < WARM_UP + MEASURED; i++) {
            long began = System.nanoTime();
            for (String path : paths.apply(i)) {
                http.callAs(key, "GET", path, Map.of());
            }
            millis.add((System.nanoTime() - began) / 1e6);
        }
        List<Double> sorted = millis.stream().skip(WARM_UP).sorted().toList();
        System.out.printf(
                Locale.ROOT,
                "%s: median %.1f ms, p99 %.1f ms%n",
                what,
                sorted.get(MEASURED / 2),
                sorted.get(MEASURED * 99 / 100 - 1));
    }

    /** Writes the rows that these pages could read. No game gets a log, since none is replayed for them. */
    private static void fill(Location location) throws SQLException {
        try (Database database = new Database(location)) {
            database.awaitOpen();
        }
        try (Connection connection = location.connect();
                Statement sql = connection.createStatement()) {
            sql.execute(
                    DATABASE == DatabaseKind.SQLITE ? "PRAGMA cache_size = -1000000" : "SET synchronous_commit = off");
            connection.setAutoCommit(false);
            insert(
                    sql,
                    ACCOUNTS,
                    "accounts (id, name, name_key, skeleton, created_at) SELECT 'a' || i, 'p' || i, 'p' || i, 'p' || i, 0 FROM n");
            insert(sql, ACCOUNTS, "player_keys (key_hash, player) SELECT 'a' || i, 'a' || i FROM n");
            insert(
                    sql,
                    3 * ACCOUNTS,
                    "ratings SELECT 'a' || (i / 3), " + KIND
                            + ", 1000 + i * 37 % 1200, 80, 0.06, 60, i % 7 = 0, 0 FROM n");
            String setup = Json.write(new Pairing("hive", new BySide<>("a0", "a1"), null, true, null).toSetup());
            insert(
                    sql,
                    GAMES,
                    "games (id, setup, created_at, version, updated_at, finished, challenge) SELECT 'g' || i, '" + setup
                            + "', i, 0, i, i % 100 != 0, FALSE FROM n");
            // One game in a hundred has been left unfinished.
            String seats = Json.write(new Pairing("hive", new BySide<>("FIRST", "SECOND"), null, true, null)
                    .toSetup()
                    .seats());
            insert(
                    sql,
                    GAMES,
                    "live_games SELECT 'g' || i, '"
                            + seats.replace("FIRST", "' || " + FIRST + " || '")
                                    .replace("SECOND", "' || " + SECOND + " || '")
                            + "', i FROM n WHERE i % 100 = 0");
            for (Side side : Side.values()) {
                String players = side == Side.FIRST ? FIRST + ", " + SECOND : SECOND + ", " + FIRST;
                insert(
                        sql,
                        GAMES,
                        "results SELECT 'g' || i, '" + side.name() + "', " + players + ", " + KIND + ", " + KIND
                                + ", 'FIRST', 'resignation', i, TRUE, 1400 + i % 200, 8, FALSE FROM n WHERE i % 100 != 0");
            }
            if (DATABASE == DatabaseKind.POSTGRES) {
                // A database that had grown to this size would have been analysed long ago.
                sql.execute("ANALYZE");
            }
            connection.commit();
        }
    }

    /** Inserts from {@code n}, a table of the numbers {@code i} below a count. */
    private static void insert(Statement sql, int count, String into) throws SQLException {
        for (int from = 0; from < count; from += CHUNK) {
            int last = Math.min(count, from + CHUNK) - 1;
            sql.execute("WITH RECURSIVE n (i) AS (SELECT " + from + " UNION ALL SELECT i + 1 FROM n WHERE i < " + last
                    + ") INSERT INTO " + into);
        }
    }
}
