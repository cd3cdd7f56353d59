package org.igroteka.server;

import java.net.URI;
import org.igroteka.server.accounts.AccountOptions;
import org.igroteka.server.base.Quotas;
import org.igroteka.server.http.AddressRanges;
import org.igroteka.server.http.TrustedProxies;
import org.igroteka.server.store.Location;
import org.jspecify.annotations.Nullable;

/**
 * How a node is run.
 *
 * @param port 0 for any free one
 * @param publicUrl where others reach the server, if that is not where it listens
 * @param metricsFrom who may read the metrics, besides direct callers on this machine
 */
public record ServerOptions(
        String host,
        int port,
        Location database,
        @Nullable URI publicUrl,
        TrustedProxies trustedProxies,
        AddressRanges metricsFrom,
        Quotas quotas,
        AccountOptions accounts) {
    boolean mayBeProxied() {
        return publicUrl != null || !trustedProxies.isEmpty();
    }
}
