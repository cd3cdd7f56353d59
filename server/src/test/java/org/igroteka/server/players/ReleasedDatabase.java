package org.igroteka.server.players;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.flywaydb.core.Flyway;
import org.igroteka.server.DatabaseKind;
import org.igroteka.server.store.Location;
import org.igroteka.testkit.TestData;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;

/** The database that release 0.1.0 wrote, not yet migrated, in either kind of database. */
final class ReleasedDatabase {
    static final String PLAYER_KEY = "first-player-of-the-stored-games";

    private static final Path FILE =
            TestData.projectRoot().resolve("server/src/test/resources/releases/0.1.0/games.sqlite");
    private static final List<String> TABLES = List.of("games", "events", "owners", "finished_lessons", "analyses");
    private static final List<String> BOOLEANS = List.of("finished", "challenge");

    private ReleasedDatabase() {}

    static Location create(DatabaseKind kind, Path folder) throws IOException {
        Location file = DatabaseKind.SQLITE.create(folder);
        Files.copy(FILE, folder.resolve("igroteka.db"));
        if (!(kind.create(folder) instanceof Location.Postgres postgres)) {
            return file;
        }
        Flyway.configure()
                .dataSource(postgres.url(), null, null)
                .target("3")
                .load()
                .migrate();
        try (Handle from = Jdbi.open(file::connect);
                Handle to = Jdbi.open(postgres::connect)) {
            for (String table : TABLES) {
                from.select("SELECT * FROM " + table).mapToMap().forEach(row -> insert(to, table, row));
            }
        }
        return postgres;
    }

    private static void insert(Handle handle, String table, Map<String, Object> row) {
        row.values().removeIf(value -> value == null);
        BOOLEANS.forEach(
                column -> row.computeIfPresent(column, (name, value) -> value.equals(1) || value.equals(true)));
        String values = row.keySet().stream().map(column -> ":" + column).collect(Collectors.joining(", "));
        handle.createUpdate(
                        "INSERT INTO " + table + " (" + String.join(", ", row.keySet()) + ") VALUES (" + values + ")")
                .bindMap(row)
                .execute();
    }
}
