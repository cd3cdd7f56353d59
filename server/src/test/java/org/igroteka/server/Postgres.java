package org.igroteka.server;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.igroteka.server.store.Location;
import org.igroteka.testkit.Prerequisite;

/** A throw-away PostgreSQL cluster on loopback, shared by the tests of one run. Each test gets its own database. */
public final class Postgres {
    private static final boolean ROOT = "root".equals(System.getProperty("user.name"));

    private static Postgres shared;

    private final Path binaries;
    private final Path folder;
    private final int port;
    private int databases;

    private Postgres(Path binaries) throws IOException {
        this.binaries = binaries;
        this.folder = Files.createTempDirectory("igroteka-postgres");
        this.port = NodeProcess.freePort();
        if (ROOT) {
            // PostgreSQL will not run as root.
            Files.setOwner(
                    folder,
                    folder.getFileSystem().getUserPrincipalLookupService().lookupPrincipalByName("postgres"));
        }
        Runtime.getRuntime().addShutdownHook(new Thread(this::destroy));
        run("initdb", "-D", "data", "-U", "igroteka", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync");
        start();
    }

    /** The cluster, started at the first call. Without PostgreSQL, the calling test is skipped. */
    public static synchronized Postgres cluster() {
        try {
            if (shared == null) {
                Optional<Path> binaries = findBinaries();
                Prerequisite.require(binaries.isPresent(), "PostgreSQL (apt install postgresql)");
                shared = new Postgres(binaries.orElseThrow());
            }
            return shared;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Optional<Path> findBinaries() {
        File[] versions = Objects.requireNonNullElse(new File("/usr/lib/postgresql").listFiles(), new File[0]);
        Stream<Path> debian = Stream.of(versions)
                .sorted(Comparator.reverseOrder())
                .map(version -> version.toPath().resolve("bin"));
        Stream<Path> onPath =
                Stream.of(System.getenv("PATH").split(File.pathSeparator)).map(Path::of);
        return Stream.concat(debian, onPath)
                .filter(bin -> Files.isExecutable(bin.resolve("initdb")))
                .findFirst();
    }

    public synchronized Location.Postgres newDatabase() {
        String name = "test" + ++databases;
        try (Connection connection = location("postgres").connect();
                Statement statement = connection.createStatement()) {
            statement.execute("CREATE DATABASE " + name);
            return location(name);
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
    }

    private Location.Postgres location(String name) {
        return new Location.Postgres(
                "jdbc:postgresql://127.0.0.1:" + port + "/" + name + "?user=igroteka&password=not-for-logs");
    }

    public void start() {
        run("pg_ctl", "start", "-w", "-D", "data", "-l", "log", "-o", "-h 127.0.0.1 -k '' -p " + port);
    }

    /** Stops as a power cut would, with no checkpoint. */
    public void crash() {
        run("pg_ctl", "stop", "-w", "-D", "data", "-m", "immediate");
    }

    private void run(String program, String... arguments) {
        List<String> command = new ArrayList<>(ROOT ? List.of("runuser", "-u", "postgres", "--") : List.of());
        command.add(binaries.resolve(program).toString());
        command.addAll(List.of(arguments));
        NodeProcess.run(new ProcessBuilder(command).directory(folder.toFile()));
    }

    private void destroy() {
        if (Files.exists(folder.resolve("data/postmaster.pid"))) {
            crash();
        }
        try (Stream<Path> files = Files.walk(folder)) {
            files.sorted(Comparator.reverseOrder()).map(Path::toFile).forEach(File::delete);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
