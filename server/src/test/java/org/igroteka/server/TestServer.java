package org.igroteka.server;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import org.igroteka.server.accounts.AccountOptions;
import org.igroteka.server.base.Quotas;
import org.igroteka.server.http.AddressRanges;
import org.igroteka.server.http.TrustedProxies;
import org.igroteka.server.store.Location;

/** A server in the test's own process, on a free port of loopback. */
public record TestServer(Server server) implements AutoCloseable {
    /** Open registration, with hashes that take next to no time. */
    public static final AccountOptions QUICK_ACCOUNTS = new AccountOptions(true, 8);

    public static TestServer start(Path folder) {
        return start(new Location.Sqlite(folder.resolve("igroteka.db")), Fixtures.ROOMY);
    }

    public static TestServer start(Location database, Quotas quotas, String... trustedProxies) {
        return start(options(database, quotas, trustedProxies));
    }

    /** A server that takes these endpoints for push services, and no real one. */
    public static TestServer pushingTo(Location database, Predicate<String> standIn) {
        return new TestServer(Server.start(Fixtures.GAMES, options(database, Fixtures.ROOMY), standIn));
    }

    private static ServerOptions options(Location database, Quotas quotas, String... trustedProxies) {
        return new ServerOptions(
                "127.0.0.1",
                0,
                database,
                null,
                new TrustedProxies(List.of(trustedProxies)),
                new AddressRanges("--metrics-from", List.of()),
                quotas,
                QUICK_ACCOUNTS);
    }

    public static TestServer start(ServerOptions options) {
        return new TestServer(Server.start(Fixtures.GAMES, options));
    }

    public Client client() {
        return Client.of(server.port());
    }

    @Override
    public void close() {
        server.close();
    }
}
