package org.igroteka.server.store;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import javax.sql.DataSource;
import org.flywaydb.core.api.FlywayException;
import org.jdbi.v3.core.Jdbi;
import org.sqlite.SQLiteDataSource;
import org.sqlite.SQLiteOpenMode;

/** The connections to an opened, migrated database. Writers have their own, so that no flood of reads holds them up. */
record Pools(HikariDataSource readers, HikariDataSource writers, Jdbi jdbiReaders, Jdbi jdbiWriters) {
    private static final int READERS = 6;
    private static final int POSTGRES_WRITERS = 2;
    private static final Duration PATIENCE = Duration.ofSeconds(2);

    static int writersFor(Location location) {
        return location instanceof Location.Sqlite ? 1 : POSTGRES_WRITERS;
    }

    /** Opens a database, or says in one line what to do. */
    static Pools open(Location location) {
        try {
            DataSource source = prepare(location);
            HikariDataSource readers = pool(source, "readers", READERS);
            HikariDataSource writers = pool(source, "writers", writersFor(location));
            return new Pools(readers, writers, Jdbi.create(readers), Jdbi.create(writers));
        } catch (SQLException | FlywayException e) {
            String advice = location instanceof Location.Sqlite
                    ? "name another file with --db"
                    : "check --db and that PostgreSQL is running";
            throw new IllegalStateException(
                    "cannot open the database " + location + ": " + firstLine(e) + "; " + advice, e);
        }
    }

    private static String firstLine(Exception e) {
        if (e.getMessage() != null && e.getMessage().contains("non-empty schema")) {
            return "it holds another program's tables";
        }
        return String.valueOf(e.getMessage())
                .strip()
                .lines()
                .findFirst()
                .orElse("")
                .replaceFirst("\\.$", "");
    }

    private static DataSource prepare(Location location) throws SQLException {
        DataSource source;
        if (location instanceof Location.Sqlite sqlite) {
            requireWritable(sqlite.file());
            source = sqlite.source();
        } else {
            source = ((Location.Postgres) location).source();
        }
        try (Connection connection = source.getConnection();
                Statement statement = connection.createStatement()) {
            int version = Schema.versionOf(connection);
            if (version > Schema.VERSION) {
                throw new IllegalStateException(
                        "the database " + location
                                + " is from a newer release of Igroteka and was left untouched; upgrade, or name another with --db");
            }
            if (version < Schema.VERSION) {
                Schema.migrate(source);
            }
            if (source instanceof SQLiteDataSource sqlite) {
                statement.execute("PRAGMA journal_mode = WAL");
                // Should the file go missing, a later connection must not put an empty one in its place.
                sqlite.getConfig().resetOpenMode(SQLiteOpenMode.CREATE);
            }
        }
        return source;
    }

    private static void requireWritable(Path file) {
        Path folder = Objects.requireNonNullElse(file.getParent(), file);
        String advice = "; make it writable, or name another file with --db";
        try {
            if (!Files.isDirectory(folder)) {
                Files.createDirectories(folder);
            }
        } catch (IOException e) {
            throw new IllegalStateException("cannot create the data folder " + folder + advice, e);
        }
        if (Files.isDirectory(file)) {
            throw new IllegalStateException(file + " is a folder; name a file with --db");
        }
        for (Path path : List.of(folder, file)) {
            if (Files.exists(path) && !Files.isWritable(path)) {
                throw new IllegalStateException("cannot write to " + path + advice);
            }
        }
    }

    private static HikariDataSource pool(DataSource source, String name, int size) {
        HikariConfig config = new HikariConfig();
        config.setDataSource(source);
        config.setPoolName(name);
        config.setMaximumPoolSize(size);
        config.setConnectionTimeout(PATIENCE.toMillis());
        config.setValidationTimeout(PATIENCE.toMillis() / 2);
        config.setInitializationFailTimeout(-1);
        return new HikariDataSource(config);
    }

    void close() {
        readers.close();
        writers.close();
    }
}
