package org.igroteka.server.http;

import jakarta.servlet.http.HttpServletRequest;
import java.util.Collections;
import org.igroteka.server.base.Refusal;

/** Who may read the metrics: a direct caller on this machine, and the addresses that the host has named. */
public record MetricsAccess(TrustedProxies proxies, AddressRanges named) {
    public void require(Request request) {
        if (!LocalCallers.isDirect(request) && !isNamed(request.servlet())) {
            throw Refusal.NOT_LOCAL.because(
                    "metrics are for direct callers on the server's machine; --metrics-from names others");
        }
    }

    private boolean isNamed(HttpServletRequest request) {
        return proxies.sender(request.getRemoteAddr(), Collections.list(request.getHeaders("X-Forwarded-For")))
                .filter(named::contains)
                .isPresent();
    }
}
