package org.igroteka.app;

import java.io.PrintWriter;
import java.util.List;
import java.util.concurrent.Callable;
import org.igroteka.server.Server;
import org.igroteka.server.ServerOptions;
import org.igroteka.server.accounts.AccountOptions;
import org.igroteka.server.http.AddressRanges;
import org.igroteka.server.http.Addresses;
import org.igroteka.server.http.TrustedProxies;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

@Command(
        name = "serve",
        sortOptions = false,
        description = "Serves the games to browsers and other clients, and prints the address.",
        footer = "%nEach flag has a variable, such as IGROTEKA_PORT or IGROTEKA_PUBLIC_URL. See docs/hosting.md.")
final class ServeCommand implements Callable<Integer> {
    private static final int MAX_PORT = 65_535;

    @Spec
    private CommandSpec spec;

    @Option(
            names = "--port",
            paramLabel = "N",
            defaultValue = "${env:IGROTEKA_PORT:-8080}",
            description = "8080 by default; 0 takes any free port.")
    private int port;

    @Option(
            names = "--host",
            paramLabel = "ADDRESS",
            defaultValue = "${env:IGROTEKA_HOST:-127.0.0.1}",
            description = "The address to listen on. By default, only this machine can connect.")
    private String host;

    @Option(names = "--lan", description = "Listens on every interface, so that friends on your network can join.")
    private boolean lan;

    @Mixin
    private DatabaseOption database;

    @Option(
            names = "--public-url",
            paramLabel = "URL",
            defaultValue = "${env:IGROTEKA_PUBLIC_URL}",
            description = "The address that invitations carry, such as https://games.example.org.")
    private @Nullable String publicUrl;

    @Option(
            names = "--trusted-proxy",
            paramLabel = "ADDRESS",
            split = ",",
            defaultValue = "${env:IGROTEKA_TRUSTED_PROXY}",
            description = "A proxy, or a range such as 10.0.0.0/8, whose X-Forwarded-For names the client.")
    private @Nullable List<String> trustedProxies;

    @Option(
            names = "--metrics-from",
            paramLabel = "ADDRESS",
            split = ",",
            defaultValue = "${env:IGROTEKA_METRICS_FROM}",
            description = "An address or a range that may read /metrics, besides direct callers on this machine.")
    private @Nullable List<String> metricsFrom;

    @Option(
            names = "--close-registration",
            description = "Takes no new accounts. Guests still play, and 'igroteka admin create' still makes one.")
    private boolean closeRegistration;

    @Option(names = "--open", description = "Opens the page in a browser, where there is one.")
    private boolean open;

    @Mixin
    private QuotaOptions quotas;

    /** Sets up logging on another thread, since that takes as long as parsing the command line does. */
    static void prepareLogging() {
        new Thread(ServeCommand::requireLogging, "logging").start();
    }

    /** A logger that was asked for during the set-up would be a stand-in, which warns of itself. */
    private static synchronized void requireLogging() {
        LoggerFactory.getILoggerFactory();
    }

    @Override
    public Integer call() throws InterruptedException {
        requireLogging();
        ServerOptions options = options();
        Server server = Server.start(Games.ALL, options);
        Runtime.getRuntime().addShutdownHook(new Thread(server::close, "shutdown"));
        PrintWriter out = spec.commandLine().getOut();
        out.println("Igroteka is at " + server.localUrl());
        server.publicUrl()
                .filter(url -> !url.equals(server.localUrl()))
                .ifPresent(url -> out.println("Others can reach it at " + url));
        out.println(
                server.createdDatabase()
                        ? "Created a new, empty database at " + options.database()
                                + ". If your games are elsewhere, check --db."
                        : "Using the database " + options.database());
        if (open || isSet("IGROTEKA_OPEN")) {
            Browser.open(server.localUrl());
        }
        // Only a signal ends the process, and the hook then stops the server.
        Thread.currentThread().join();
        return 0;
    }

    private ServerOptions options() {
        try {
            if (port < 0 || port > MAX_PORT) {
                throw new IllegalArgumentException("--port must be from 0 to " + MAX_PORT + ", not " + port);
            }
            if (host.isBlank()) {
                throw new IllegalArgumentException("--host must not be empty");
            }
            boolean hostGiven = spec.commandLine().getParseResult().hasMatchedOption("--host");
            return new ServerOptions(
                    lan || (!hostGiven && isSet("IGROTEKA_LAN")) ? "0.0.0.0" : host,
                    port,
                    database.location(),
                    publicUrl == null ? null : Addresses.parsePublicUrl(publicUrl),
                    new TrustedProxies(trustedProxies == null ? List.of() : trustedProxies),
                    new AddressRanges("--metrics-from", metricsFrom == null ? List.of() : metricsFrom),
                    quotas.quotas(),
                    AccountOptions.of(!closeRegistration && !isSet("IGROTEKA_CLOSE_REGISTRATION")));
        } catch (IllegalArgumentException e) {
            throw new ParameterException(spec.commandLine(), String.valueOf(e.getMessage()), e);
        }
    }

    /** Reads a switch from the environment, where people write 1 and yes as often as true. */
    private static boolean isSet(String variable) {
        return String.valueOf(System.getenv(variable)).matches("(?i)1|true|yes|on");
    }
}
