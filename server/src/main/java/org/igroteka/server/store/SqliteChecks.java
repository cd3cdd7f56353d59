package org.igroteka.server.store;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.sqlite.SQLiteDataSource;
import org.sqlite.SQLiteErrorCode;

/** What is checked of an SQLite file before it is used. A refusal is one line, and leaves the file as it was. */
final class SqliteChecks {
    private static final String MAGIC = "SQLite format 3\0";
    /** The byte of the header that is 1 in a backup, and 2 in a database that keeps a write-ahead log. */
    private static final int JOURNAL_BYTE = 18;

    private SqliteChecks() {}

    /** Makes the file's folder if need be, and refuses a file that could not be written. */
    static void requireWritable(Path file) {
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

    /** What is wrong with the file, if anything is. */
    static Optional<String> findDamage(Location.Sqlite database) throws IOException, SQLException {
        if (!Files.exists(database.file())) {
            return Optional.empty();
        }
        Path log = database.beside("-wal");
        boolean leftoverLog = Files.exists(log) && Files.size(log) > 0;
        // SQLite would apply such a log without a word, and the mixture might even pass its checks.
        if (leftoverLog && isBackup(database.file())) {
            return Optional.of("it is a backup, but " + log.getFileName() + " beside it is left from another database");
        }
        SQLiteDataSource source = database.source();
        // A connection that can write would copy the log into the file as it closed.
        source.setReadOnly(leftoverLog);
        try (Connection connection = source.getConnection();
                Statement statement = connection.createStatement();
                ResultSet found =
                        statement.executeQuery(leftoverLog ? "PRAGMA integrity_check(1)" : "PRAGMA quick_check(1)")) {
            return found.next() && found.getString(1).equals("ok")
                    ? Optional.empty()
                    : Optional.of("it fails SQLite's integrity check");
        } catch (SQLException e) {
            if (e.getErrorCode() == SQLiteErrorCode.SQLITE_CORRUPT.code) {
                return Optional.of("SQLite finds it malformed");
            }
            throw e;
        }
    }

    private static boolean isBackup(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            String header = new String(in.readNBytes(JOURNAL_BYTE + 1), StandardCharsets.ISO_8859_1);
            return header.length() > JOURNAL_BYTE && header.startsWith(MAGIC) && header.charAt(JOURNAL_BYTE) == 1;
        }
    }
}
