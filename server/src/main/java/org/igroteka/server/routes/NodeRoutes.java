package org.igroteka.server.routes;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import org.igroteka.core.spi.HostedGame;
import org.igroteka.server.Services;
import org.igroteka.server.http.Api;
import org.igroteka.server.http.RouteGroup;
import org.jspecify.annotations.Nullable;

/** What the server says of itself. */
public record NodeRoutes(Services services) implements RouteGroup {
    private record Health(String status) {}

    private record ServerInfo(@Nullable String publicUrl, List<String> games) {}

    @Override
    public void register(Api api) {
        api.get("/health", request -> {
            services.database().requireHealthy();
            return new Health("ok");
        });
        api.get(
                "/metrics",
                request -> new Api.Text(
                        "text/plain; version=0.0.4; charset=utf-8",
                        services.metrics().scrape()));
        api.get("/api/openapi.yaml", request -> new Api.Text("application/yaml; charset=utf-8", openApi()));
        api.get(
                "/internal/server",
                request -> new ServerInfo(
                        services.addresses().publicUrl(request.port()).orElse(null),
                        services.catalogue().games().stream()
                                .map(HostedGame::id)
                                .toList()));
    }

    private static String openApi() {
        try (InputStream in = Objects.requireNonNull(NodeRoutes.class.getResourceAsStream("/openapi.yaml"))) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
