package org.igroteka.server.http;

import jakarta.servlet.http.HttpServletRequest;
import java.net.InetAddress;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** Tells a program on the server's own machine from everyone else, those who come through a proxy on it included. */
public final class LocalCallers {
    /** A proxy on this machine is a local peer too, and these give it away. */
    private static final List<String> PROXY_HEADERS =
            List.of("X-Forwarded-For", "X-Forwarded-Host", "X-Forwarded-Proto", "X-Real-IP", "Forwarded", "Via");

    private LocalCallers() {}

    public static boolean isDirect(Request caller) {
        HttpServletRequest request = caller.servlet();
        String host = AddressRanges.withoutPort(Objects.requireNonNullElse(request.getHeader("Host"), ""));
        return PROXY_HEADERS.stream().allMatch(name -> request.getHeader(name) == null)
                // Set up with no headers at all, an older nginx still differs from a direct caller by speaking
                // HTTP/1.0.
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
}
