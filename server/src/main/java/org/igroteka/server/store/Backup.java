package org.igroteka.server.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import org.igroteka.server.base.Secrets;

/** Copies an SQLite database, even while a server writes to it, and puts a copy back. */
public final class Backup {
    private static final DateTimeFormatter STAMP =
            DateTimeFormatter.ofPattern("yyyyMMdd-HHmmss-SSS", Locale.ROOT).withZone(ZoneOffset.UTC);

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
        Path partial = partialOf(target);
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

    /**
     * Puts a backup in the place of a database that no server is using. Nothing is deleted: the database that was there
     * is renamed, together with its log. Any failure is one line.
     *
     * @return the old database's new name, if there was one
     */
    public static Optional<Path> restore(Path backup, Location to) {
        if (!(to instanceof Location.Sqlite target)) {
            throw new IllegalArgumentException("restore works on SQLite files; restore PostgreSQL with pg_restore");
        }
        Location.Sqlite source = new Location.Sqlite(backup.toAbsolutePath());
        try {
            requireOtherFile(backup, target);
            requireSound(source);
            SqliteChecks.requireWritable(target.file());
            FileClaim claim = FileClaim.take(target)
                    .orElseThrow(
                            () -> new IllegalStateException("a server is using " + to + "; stop it, and then restore"));
            try (claim) {
                return replace(target.beside(""), source);
            }
        } catch (SQLException | IOException e) {
            throw new IllegalStateException("cannot restore " + backup + ": " + e.getMessage(), e);
        }
    }

    private static void requireOtherFile(Path backup, Location.Sqlite target) throws IOException {
        if (!Files.isRegularFile(backup)) {
            throw new IOException("there is no such file");
        }
        if (Files.exists(target.file()) && Files.isSameFile(backup, target.file())) {
            throw new IOException("it is the database itself; name the backup that should replace it");
        }
    }

    private static void requireSound(Location.Sqlite backup) throws IOException, SQLException {
        Optional<String> damage = SqliteChecks.findDamage(backup);
        if (damage.isPresent()) {
            throw new IOException(damage.get());
        }
        try (Connection connection = backup.connect()) {
            int version = Schema.versionOf(connection);
            if (version == 0 || version > Schema.VERSION) {
                throw new IOException(
                        version == 0 ? "it is not an Igroteka database" : "it is from a newer release of Igroteka");
            }
        }
    }

    private static Optional<Path> replace(Path file, Location.Sqlite backup) throws IOException, SQLException {
        Path partial = partialOf(file);
        Path aside = Path.of(file + ".before-restore-" + STAMP.format(Instant.now()));
        try {
            vacuumInto(backup, partial);
            for (String suffix : List.of("-shm", "-wal", "-journal", "")) {
                if (Files.exists(Path.of(file + suffix))) {
                    Files.move(Path.of(file + suffix), Path.of(aside + suffix));
                }
            }
            Files.move(partial, file);
        } finally {
            Files.deleteIfExists(partial);
        }
        return Optional.of(aside).filter(Files::exists);
    }

    private static Path partialOf(Path file) {
        return Path.of(file + "." + Secrets.newId() + ".partial");
    }

    private static void vacuumInto(Location.Sqlite from, Path to) throws SQLException, IOException {
        if (!Files.isDirectory(Objects.requireNonNull(to.getParent()))) {
            throw new IOException("the folder " + to.getParent() + " does not exist");
        }
        try (Connection connection = from.connect();
                Statement settings = connection.createStatement();
                PreparedStatement vacuum = connection.prepareStatement("VACUUM INTO ?")) {
            settings.execute(from.sessionSql());
            vacuum.setString(1, to.toString());
            vacuum.execute();
        }
    }
}
