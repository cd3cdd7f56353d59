package org.igroteka.server.store;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import org.postgresql.ds.PGSimpleDataSource;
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
    Connection connect() throws SQLException;

    /** An SQL expression for the time by the database's clock, which all nodes share. */
    String nowSql();

    /** One file, for one node. */
    record Sqlite(Path file) implements Location {
        private static final int BUSY_MILLIS = 3_000;

        @Override
        public Connection connect() throws SQLException {
            return source().getConnection();
        }

        SQLiteDataSource source() {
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
        private static final int CONNECT_SECONDS = 3;
        private static final int SILENCE_SECONDS = 10;

        @Override
        public Connection connect() throws SQLException {
            return source().getConnection();
        }

        PGSimpleDataSource source() throws SQLException {
            PGSimpleDataSource source = new PGSimpleDataSource();
            source.setApplicationName("igroteka");
            source.setConnectTimeout(CONNECT_SECONDS);
            source.setSocketTimeout(SILENCE_SECONDS);
            if (url.matches("[^?]*@.*")) {
                throw new SQLException("give the user and password as ?user=NAME&password=SECRET");
            }
            try {
                source.setUrl(url);
            } catch (IllegalArgumentException e) {
                // The driver's message would quote the password.
                throw new SQLException("the URL is malformed");
            }
            return source;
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
