package org.igroteka.server.status;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import org.igroteka.core.Game;
import org.igroteka.core.spi.Catalogue;
import org.igroteka.server.http.Addresses;
import org.igroteka.server.http.Api;
import org.igroteka.server.http.Metrics;
import org.igroteka.server.http.MetricsAccess;
import org.igroteka.server.http.RouteGroup;
import org.igroteka.server.store.Database;

/** What the server says of itself. */
public record StatusRoutes(
        Catalogue catalogue, Database database, Metrics metrics, MetricsAccess metricsAccess, Addresses addresses)
        implements RouteGroup {
    private record Health(String status) {}

    @Override
    public void register(Api api) {
        api.get("/health", request -> {
            database.requireHealthy();
            return new Health("ok");
        });
        api.get("/metrics", request -> {
            metricsAccess.require(request);
            return new Api.Text("text/plain; version=0.0.4; charset=utf-8", metrics.scrape());
        });
        api.get("/api/openapi.yaml", request -> new Api.Text("application/yaml; charset=utf-8", openApi()));
        api.get(
                "/internal/server",
                request -> new ServerInfo(
                        addresses.publicUrl(request.port()).orElse(null),
                        catalogue.games().stream().map(Game::id).toList()));
    }

    private static String openApi() {
        try (InputStream in = Objects.requireNonNull(StatusRoutes.class.getResourceAsStream("/openapi.yaml"))) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
