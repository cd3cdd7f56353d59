package org.igroteka.server.base;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import io.github.bucket4j.Bucket;
import io.github.bucket4j.ConsumptionProbe;
import java.time.Duration;

/** A token bucket for each client: a steady rate, with some saved up for a burst. */
public final class RateLimiter {
    private static final int MAX_CLIENTS = 100_000;

    private final LoadingCache<String, Bucket> buckets;

    /** A client gains {@code amount} in each {@code period}, and may save what it gains in {@code periodsSaved}. */
    public RateLimiter(long amount, Duration period, int periodsSaved) {
        buckets = Caffeine.newBuilder()
                .maximumSize(MAX_CLIENTS)
                .expireAfterAccess(period.multipliedBy(2L * periodsSaved))
                .build(client -> Bucket.builder()
                        .addLimit(limit -> limit.capacity(amount * periodsSaved).refillGreedy(amount, period))
                        .build());
    }

    /** Takes one, or refuses and says when to come back. */
    public void take(String client, Refusal refusal, String detail) {
        ConsumptionProbe probe = buckets.get(client).tryConsumeAndReturnRemaining(1);
        if (!probe.isConsumed()) {
            throw refusal.because(detail, Duration.ofNanos(probe.getNanosToWaitForRefill()));
        }
    }

    /** Takes what has been used already, running into debt if need be. */
    public void charge(String client, long amount) {
        if (amount > 0) {
            buckets.get(client).consumeIgnoringRateLimits(amount);
        }
    }
}
