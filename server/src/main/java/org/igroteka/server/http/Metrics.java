package org.igroteka.server.http;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.Timer;
import io.micrometer.core.instrument.binder.jvm.JvmMemoryMetrics;
import io.micrometer.core.instrument.binder.jvm.JvmThreadMetrics;
import io.micrometer.core.instrument.binder.system.UptimeMetrics;
import io.micrometer.prometheusmetrics.PrometheusConfig;
import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import java.util.stream.LongStream;
import org.igroteka.server.base.Problem;
import org.igroteka.server.base.Threads;

/** What Prometheus is told. The registry takes a while to load, so it is made after the page is up. */
public final class Metrics implements AutoCloseable {
    private static final Duration[] BUCKETS = LongStream.of(5, 10, 25, 50, 100, 250, 1000, 5000)
            .mapToObj(Duration::ofMillis)
            .toArray(Duration[]::new);

    private final CompletableFuture<PrometheusMeterRegistry> registry = new CompletableFuture<>();
    private final List<Consumer<PrometheusMeterRegistry>> gauges = new ArrayList<>();
    private final Map<Series, Timer> timers = new ConcurrentHashMap<>();

    private record Series(String route, int status) {}

    /** Adds a gauge, before the start. */
    public void gauge(String name, String description, LongSupplier value) {
        gauges.add(meters ->
                Gauge.builder(name, value::getAsLong).description(description).register(meters));
    }

    @SuppressWarnings("FutureReturnValueIgnored") // It is the registry's own future.
    public void start() {
        registry.completeAsync(() -> {
            PrometheusMeterRegistry meters = new PrometheusMeterRegistry(PrometheusConfig.DEFAULT);
            List.of(new JvmMemoryMetrics(), new JvmThreadMetrics(), new UptimeMetrics())
                    .forEach(binder -> binder.bindTo(meters));
            gauges.forEach(gauge -> gauge.accept(meters));
            return meters;
        });
    }

    /** Counts a request under its route's pattern, which names no game. */
    @SuppressWarnings("FutureReturnValueIgnored") // A request that cannot be counted is not worth a failure.
    void request(String route, int status, Duration time) {
        registry.thenAccept(meters -> timers.computeIfAbsent(
                        new Series(route, status),
                        series -> Timer.builder("igroteka.requests")
                                .description("HTTP requests")
                                .tags("route", route, "status", String.valueOf(status))
                                .serviceLevelObjectives(BUCKETS)
                                .register(meters))
                .record(time));
    }

    public String scrape() {
        if (registry.isCancelled()) {
            throw Problem.unavailable("the server is stopping");
        }
        return Threads.await(registry).scrape();
    }

    @Override
    public void close() {
        if (!registry.cancel(false) && !registry.isCompletedExceptionally()) {
            registry.join().close();
        }
    }
}
