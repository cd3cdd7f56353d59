package org.igroteka.server.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.Objects;
import org.igroteka.server.base.Secrets;

/** Copies an SQLite database, even while a server writes to it. */
public final class Backup {
    private Backup() {}

    /** Writes a consistent copy to a new file, which appears whole or not at all. Any failure is one line. */
    public static void copy(Location from, Path to) {
        if (!(from instanceof Location.Sqlite sqlite)) {
            throw new IllegalArgumentException("backup copies SQLite files; copy PostgreSQL with pg_dump");
        }
        if (!Files.isRegularFile(sqlite.file())) {
            throw new IllegalArgumentException("there is no database at " + from + "; name it with --db");
        }
        if (Files.exists(to)) {
            throw new IllegalArgumentException(to + " exists already; name a new file");
        }
        Path target = to.toAbsolutePath();
        Path partial = target.resolveSibling(target.getFileName() + "." + Secrets.newId() + ".partial");
        try {
            try {
                vacuumInto(sqlite, partial);
                Files.move(partial, target);
            } finally {
                Files.deleteIfExists(partial);
            }
        } catch (SQLException | IOException e) {
            throw new IllegalStateException("cannot copy " + from + " to " + to + ": " + e.getMessage(), e);
        }
    }

    private static void vacuumInto(Location.Sqlite from, Path to) throws SQLException, IOException {
        if (!Files.isDirectory(Objects.requireNonNull(to.getParent()))) {
            throw new IOException("the folder " + to.getParent() + " does not exist");
        }
        try (Connection connection = from.connect();
                PreparedStatement vacuum = connection.prepareStatement("VACUUM INTO ?")) {
            vacuum.setString(1, to.toString());
            vacuum.execute();
        }
    }
}
