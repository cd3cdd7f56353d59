package org.igroteka.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import org.igroteka.server.base.Quotas;
import org.igroteka.server.base.Threads;
import org.igroteka.server.store.Location;

/** A server in a process of its own, which a test may kill and start again. */
public final class NodeProcess implements AutoCloseable {
    /** The system property that gives the node the quotas of a real one. */
    public static final String DEFAULT_QUOTAS = "igroteka.defaultQuotas";

    /** A node that is soon killed gains nothing from the optimising compiler. */
    private static final List<String> QUICK_START = List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-Xmx512m");

    private static final String READY = "listening on ";

    private final List<String> command = new ArrayList<>();
    private final List<String> output = new CopyOnWriteArrayList<>();
    private final Path scratch;
    private volatile Process process;
    private volatile int port;

    /** Starts a node. What a killed one leaves behind goes into the scratch folder. */
    public NodeProcess(Location database, Path scratch) {
        this(database, scratch, QUICK_START);
    }

    public NodeProcess(Location database, Path scratch, List<String> jvmFlags) {
        this.scratch = scratch;
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(jvmFlags);
        command.addAll(List.of(
                "-Djava.io.tmpdir=" + scratch,
                "-cp",
                System.getProperty("java.class.path"),
                NodeProcess.class.getName()));
        command.add(database instanceof Location.Postgres postgres ? postgres.url() : database.toString());
        start();
    }

    /** Serves until the test's process closes standard input, so that no node outlives its test. */
    public static void main(String[] args) throws IOException {
        Server server = TestServer.start(
                        Location.of(args[0]), Boolean.getBoolean(DEFAULT_QUOTAS) ? Quotas.DEFAULTS : Fixtures.ROOMY)
                .server();
        Runtime.getRuntime().addShutdownHook(new Thread(server::close));
        System.out.println(READY + server.port());
        System.in.readAllBytes();
        System.exit(0);
    }

    /** Starts the node on a new port, and waits until it is ready. */
    public void start() {
        CompletableFuture<Integer> ready = new CompletableFuture<>();
        try {
            process = new ProcessBuilder(command)
                    .directory(scratch.toFile())
                    .redirectErrorStream(true)
                    .start();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        BufferedReader lines = process.inputReader(StandardCharsets.UTF_8);
        Threads.named("node-output").newThread(() -> collect(lines, ready)).start();
        port = ready.orTimeout(Fixtures.PATIENCE.toSeconds(), TimeUnit.SECONDS).join();
    }

    private void collect(BufferedReader lines, CompletableFuture<Integer> ready) {
        try {
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                output.add(line);
                if (line.startsWith(READY)) {
                    ready.complete(Integer.valueOf(line.substring(READY.length())));
                }
            }
        } catch (IOException killed) {
            output.add("(killed)");
        }
        ready.completeExceptionally(new IllegalStateException("the node did not start: " + output));
    }

    public Client client() {
        return Client.of(port);
    }

    public ProcessHandle handle() {
        return process.toHandle();
    }

    /** All that the node has printed and logged. */
    public String output() {
        return String.join("\n", output);
    }

    /** Does what {@code kill -9} does. */
    public void kill() {
        process.destroyForcibly().onExit().join();
    }

    @Override
    public void close() {
        kill();
    }

    static int freePort() throws IOException {
        try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return socket.getLocalPort();
        }
    }

    /** Runs a program that must succeed. */
    public static void run(ProcessBuilder builder) {
        try {
            Process process = builder.redirectErrorStream(true).start();
            String said = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
            assertThat(process.onExit().join().exitValue())
                    .as("%s: %s", builder.command(), said)
                    .isZero();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
