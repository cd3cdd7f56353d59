package org.igroteka.server.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import javax.sql.DataSource;
import org.sqlite.SQLiteDataSource;

/** Where the data is: an SQLite file or a PostgreSQL database. Its text is safe to print. */
public sealed interface Location {
    /** Reads a file name or a JDBC URL. */
    static Location of(String text) {
        if (text.startsWith("jdbc:postgresql:")) {
            return new Postgres(text);
        }
        String file = text.replaceFirst("^jdbc:sqlite:", "");
        if (file.isBlank() || file.matches("(?s)(jdbc:|postgres(ql)?://|:memory:).*")) {
            throw new IllegalArgumentException(
                    "the database must be a file or a URL that starts with jdbc:postgresql://");
        }
        return new Sqlite(Path.of(file).toAbsolutePath());
    }

    /** A new connection that changes no setting of the database. */
    default Connection connect() throws SQLException {
        return source().getConnection();
    }

    DataSource source() throws SQLException;

    /** SQL that sets up a connection before it writes. */
    String sessionSql();

    /** An SQL expression for the time by the database's clock, which all nodes share. */
    String nowSql();

    /** One file, for one node. */
    record Sqlite(Path file) implements Location {
        private static final int BUSY_MILLIS = 3_000;

        /** A file that belongs to this one, such as its {@code -wal}. Like SQLite, it follows a symbolic link. */
        Path beside(String suffix) throws IOException {
            return Path.of((Files.exists(file) ? file.toRealPath() : file) + suffix);
        }

        @Override
        public SQLiteDataSource source() {
            SQLiteDataSource source = new SQLiteDataSource();
            // As a URI, a name may hold a question mark.
            source.setUrl("jdbc:sqlite:" + file.toUri());
            source.setBusyTimeout(BUSY_MILLIS);
            source.setEnforceForeignKeys(true);
            source.setSynchronous("FULL");

            source.setTransactionMode("IMMEDIATE");
            source.getConfig().setGetGeneratedKeys(false);
            return source;
        }

        /** On macOS a plain fsync stops at the drive's cache. The driver's own setter for this has no effect. */
        @Override
        public String sessionSql() {
            return "PRAGMA fullfsync = ON";
        }

        @Override
        public String nowSql() {
            return "CAST(unixepoch('subsec') * 1000 AS INTEGER)";
        }

        @Override
        public String toString() {
            return file.toString();
        }
    }

    /** A database that any number of nodes share. */
    record Postgres(String url) implements Location {
        @Override
        public DataSource source() throws SQLException {
            return new PostgresSource(url);
        }

        @Override
        public String sessionSql() {
            return PostgresSource.SESSION_SETTINGS;
        }

        @Override
        public String nowSql() {
            return "CAST(EXTRACT(EPOCH FROM clock_timestamp()) * 1000 AS BIGINT)";
        }

        /** The URL without its parameters, among which may be a password. */
        @Override
        public String toString() {
            return url.replaceFirst("\\?.*", "").replaceFirst("//.*@", "//");
        }
    }
}
