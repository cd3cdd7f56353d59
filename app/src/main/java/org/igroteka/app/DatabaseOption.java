package org.igroteka.app;

import java.nio.file.Path;
import java.util.Optional;
import org.igroteka.server.store.Location;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** The {@code --db} flag, which the commands that use a database share. */
final class DatabaseOption {
    @Option(
            names = "--db",
            scope = ScopeType.INHERIT,
            paramLabel = "FILE|JDBC-URL",
            defaultValue = "${env:IGROTEKA_DB}",
            description = "An SQLite file, or jdbc:postgresql://HOST/NAME. By default, a file in your data folder.")
    private @Nullable String given;

    Location location() {
        return given == null ? new Location.Sqlite(dataFolder().resolve("igroteka.db")) : Location.of(given);
    }

    private static Path dataFolder() {
        String system = System.getProperty("os.name");
        Path home = variable("HOME").orElseGet(() -> Path.of(System.getProperty("user.home")));
        if (system.startsWith("Windows")) {
            return variable("LOCALAPPDATA").orElse(home).resolve("Igroteka");
        }
        if (system.startsWith("Mac")) {
            return home.resolve("Library/Application Support/Igroteka");
        }
        return variable("XDG_DATA_HOME").orElse(home.resolve(".local/share")).resolve("igroteka");
    }

    private static Optional<Path> variable(String name) {
        return Optional.ofNullable(System.getenv(name)).map(Path::of).filter(Path::isAbsolute);
    }
}
