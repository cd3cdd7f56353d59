package org.igroteka.server.http;

import jakarta.servlet.http.HttpServletRequest;
import java.net.InetAddress;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.igroteka.server.base.Refusal;

/** Who may read the metrics: a direct caller on this machine, and the addresses that the host has named. */
public record MetricsAccess(TrustedProxies proxies, AddressRanges named) {
    /** A proxy on this machine is a local peer too, and these give it away. */
    private static final List<String> PROXY_HEADERS =
            List.of("X-Forwarded-For", "X-Forwarded-Host", "X-Forwarded-Proto", "X-Real-IP", "Forwarded", "Via");

    public void require(Request request) {
        if (!isDirectAndLocal(request.servlet()) && !isNamed(request.servlet())) {
            throw Refusal.NOT_LOCAL.because(
                    "metrics are for direct callers on the server's machine; --metrics-from names others");
        }
    }

    private static boolean isDirectAndLocal(HttpServletRequest request) {
        String host = AddressRanges.withoutPort(Objects.requireNonNullElse(request.getHeader("Host"), ""));
        return PROXY_HEADERS.stream().allMatch(name -> request.getHeader(name) == null)
                // Set up with no headers at all, an older nginx still differs from a scraper by speaking HTTP/1.0.
                && !request.getProtocol().equals("HTTP/1.0")
                && isThisMachine(request.getRemoteAddr(), request)
                && (host.equalsIgnoreCase("localhost") || isThisMachine(host, request));
    }

    private static boolean isThisMachine(String text, HttpServletRequest request) {
        Optional<InetAddress> own = AddressRanges.literal(request.getLocalAddr());
        return AddressRanges.literal(text)
                .filter(address ->
                        address.isLoopbackAddress() || address.isAnyLocalAddress() || own.equals(Optional.of(address)))
                .isPresent();
    }

    private boolean isNamed(HttpServletRequest request) {
        return proxies.sender(request.getRemoteAddr(), Collections.list(request.getHeaders("X-Forwarded-For")))
                .filter(named::contains)
                .isPresent();
    }
}
