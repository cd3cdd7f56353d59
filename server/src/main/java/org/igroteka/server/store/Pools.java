package org.igroteka.server.store;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import java.io.IOException;
import java.nio.file.Files;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import javax.sql.DataSource;
import org.flywaydb.core.api.FlywayException;
import org.jdbi.v3.core.Jdbi;
import org.jspecify.annotations.Nullable;
import org.sqlite.SQLiteDataSource;
import org.sqlite.SQLiteOpenMode;

/**
 * The connections to an opened, migrated database. Writers have their own, so that no flood of reads holds them up.
 *
 * @param claim on an SQLite file, held until the pools close
 * @param created whether the database was empty, or not there at all, before it was opened
 */
record Pools(
        HikariDataSource readers,
        HikariDataSource writers,
        Jdbi jdbiReaders,
        Jdbi jdbiWriters,
        @Nullable FileClaim claim,
        boolean created) {
    private static final int READERS = 6;
    private static final int POSTGRES_WRITERS = 2;
    private static final Duration PATIENCE = Duration.ofSeconds(2);

    static int writersFor(Location location) {
        return location instanceof Location.Sqlite ? 1 : POSTGRES_WRITERS;
    }

    /** Opens a database, or says in one line what to do. */
    static Pools open(Location location) {
        FileClaim claim = location instanceof Location.Sqlite sqlite ? claim(sqlite) : null;
        try {
            return open(location, claim);
        } catch (RuntimeException e) {
            if (claim != null) {
                claim.close();
            }
            throw e;
        }
    }

    /** Opens a database of this release without claiming it, or says in one line what to do. */
    static Pools openExisting(Location location) {
        if (location instanceof Location.Sqlite sqlite && !Files.isRegularFile(sqlite.file())) {
            throw new IllegalStateException("there is no database at " + location + "; name it with --db");
        }
        try (Connection connection = location.connect()) {
            int version = Schema.versionOf(connection);
            if (version == 0) {
                throw new IllegalStateException(location + " is not an Igroteka database; name one with --db");
            }
            if (version != Schema.VERSION) {
                throw new IllegalStateException("the database " + location + " is from "
                        + (version < Schema.VERSION
                                ? "an older release; start this release's server on it first"
                                : "a newer release; upgrade Igroteka"));
            }
            return connect(location, location.source(), null, false);
        } catch (SQLException e) {
            throw new IllegalStateException("cannot open the database " + location + ": " + firstLine(e), e);
        }
    }

    /** As {@link #openExisting}, but first makes or upgrades the database if it needs that. */
    static Pools openShared(Location location) {
        try {
            return openExisting(location);
        } catch (IllegalStateException notReady) {
            open(location).close();
            return openExisting(location);
        }
    }

    private static FileClaim claim(Location.Sqlite database) {
        SqliteChecks.requireWritable(database.file());
        return FileClaim.take(database)
                .orElseThrow(() -> new IllegalStateException("another Igroteka server is using the database " + database
                        + "; use that server, stop it, or name another file with --db"));
    }

    private static Pools open(Location location, @Nullable FileClaim claim) {
        try {
            DataSource source = location instanceof Location.Sqlite sqlite ? soundSource(sqlite) : location.source();
            return connect(location, source, claim, migrate(location, source) == 0);
        } catch (IOException | SQLException | FlywayException e) {
            String advice = location instanceof Location.Sqlite
                    ? "name another file with --db"
                    : "check --db and that PostgreSQL is running";
            throw new IllegalStateException(
                    "cannot open the database " + location + ": " + firstLine(e) + "; " + advice, e);
        }
    }

    private static Pools connect(Location location, DataSource source, @Nullable FileClaim claim, boolean created) {
        HikariDataSource readers = pool(location, source, "readers", READERS);
        HikariDataSource writers = pool(location, source, "writers", writersFor(location));
        return new Pools(readers, writers, Jdbi.create(readers), Jdbi.create(writers), claim, created);
    }

    private static DataSource soundSource(Location.Sqlite database) throws IOException, SQLException {
        SqliteChecks.findDamage(database).ifPresent(damage -> {
            throw new IllegalStateException(
                    "the database " + database + " cannot be used and was left untouched: " + damage
                            + "; put a backup in its place with 'igroteka restore BACKUP', or name another file with --db");
        });
        return database.source();
    }

    /** Brings the tables up to date, and returns the version that they had. */
    private static int migrate(Location location, DataSource source) throws SQLException {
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
            return version;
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

    private static HikariDataSource pool(Location location, DataSource source, String name, int size) {
        HikariConfig config = new HikariConfig();
        config.setDataSource(source);
        config.setPoolName(name);
        config.setMaximumPoolSize(size);
        config.setConnectionTimeout(PATIENCE.toMillis());
        config.setValidationTimeout(PATIENCE.toMillis() / 2);
        config.setInitializationFailTimeout(-1);
        config.setConnectionInitSql(location.sessionSql());
        return new HikariDataSource(config);
    }

    void close() {
        readers.close();
        writers.close();
        if (claim != null) {
            claim.close();
        }
    }
}
