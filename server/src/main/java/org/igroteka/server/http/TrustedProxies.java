package org.igroteka.server.http;

import java.net.Inet6Address;
import java.net.InetAddress;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;

/** The proxies whose {@code X-Forwarded-For} is believed, and so who a request's client is. */
public final class TrustedProxies {
    /** A home gets at least this much of IPv6, so its many addresses are one client. */
    private static final int IPV6_CLIENT_BYTES = 8;

    private final AddressRanges trusted;

    public TrustedProxies(List<String> texts) {
        trusted = new AddressRanges("--trusted-proxy", texts);
    }

    public boolean isEmpty() {
        return trusted.isEmpty();
    }

    /** Whom the quotas charge. */
    String client(String peer, List<String> forwardedFor) {
        return sender(peer, forwardedFor).map(TrustedProxies::key).orElse(peer);
    }

    /** The nearest hop that is not a trusted proxy. Whatever lies beyond it, the client may have written itself. */
    Optional<InetAddress> sender(String peer, List<String> forwardedFor) {
        Optional<InetAddress> nearest = AddressRanges.literal(peer);
        Deque<String> hops = new ArrayDeque<>();
        forwardedFor.forEach(header -> hops.addAll(Arrays.asList(header.split(","))));
        while (!hops.isEmpty() && nearest.filter(trusted::contains).isPresent()) {
            Optional<InetAddress> hop = AddressRanges.literal(hops.removeLast().strip());
            if (hop.isEmpty()) {
                break;
            }
            nearest = hop;
        }
        return nearest;
    }

    private static String key(InetAddress address) {
        return address instanceof Inet6Address
                ? HexFormat.of().formatHex(address.getAddress(), 0, IPV6_CLIENT_BYTES)
                : address.getHostAddress();
    }
}
