package org.igroteka.server.http;

import java.net.IDN;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.net.URI;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.igroteka.core.spi.Quote;
import org.jspecify.annotations.Nullable;

/** The names by which this server is reached, and the address that others should be given. */
public final class Addresses {
    private final String host;
    private final @Nullable URI publicUrl;

    /** Takes the host that the server listens on, and the address that a proxy gives it. */
    public Addresses(String host, @Nullable URI publicUrl) {
        this.host = host;
        this.publicUrl = publicUrl;
    }

    /** Reads an address such as {@code https://games.example.org}, into the form that a browser's Origin has. */
    public static URI parsePublicUrl(String text) {
        Matcher url = Pattern.compile("(?i)(https?)://([^/?#@:\\s\\[]+|\\[[0-9a-f:]+])(:\\d{1,5})?/?")
                .matcher(text.strip());
        String refusal =
                "the public URL must be a scheme and a host with no path, such as https://games.example.org, not "
                        + Quote.of(text);
        if (!url.matches()) {
            throw new IllegalArgumentException(refusal);
        }
        try {
            String origin =
                    url.group(1) + "://" + IDN.toASCII(url.group(2)) + Objects.requireNonNullElse(url.group(3), "");
            return URI.create(
                    origin.toLowerCase(Locale.ROOT).replaceFirst("^(http://.*):80$|^(https://.*):443$", "$1$2"));
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException(refusal, e);
        }
    }

    public String localUrl(int port) {
        return url(listensEverywhere() ? "127.0.0.1" : host, port);
    }

    /** Where others reach the server, if they can. It is looked up each time, because a laptop changes networks. */
    public Optional<String> publicUrl(int port) {
        if (publicUrl != null) {
            return Optional.of(publicUrl.toString());
        }
        if (listensEverywhere()) {
            return networkAddress().map(address -> url(address, port));
        }
        boolean loopback =
                AddressRanges.literal(host).map(InetAddress::isLoopbackAddress).orElse(isLocalhost(host));
        return loopback ? Optional.empty() : Optional.of(url(host, port));
    }

    /**
     * Whether a Host header is ours. Another site can point a name of its own at this machine, so only known names
     * pass. It can do no such thing with a bare address, nor with a name that only the local network resolves.
     */
    boolean isOwnHost(String header) {
        String name = AddressRanges.withoutPort(header).toLowerCase(Locale.ROOT);
        return AddressRanges.literal(name).isPresent()
                || isLocalhost(name)
                || name.equalsIgnoreCase(host)
                || (listensEverywhere() && name.matches("[a-z0-9-]+(\\.local)?"))
                || (publicUrl != null && name.equals(AddressRanges.withoutPort(publicUrl.getAuthority())));
    }

    boolean isOwnOrigin(String origin, String hostHeader) {
        return origin.equalsIgnoreCase("http://" + hostHeader)
                || origin.equalsIgnoreCase("https://" + hostHeader)
                || (publicUrl != null && origin.equalsIgnoreCase(publicUrl.toString()));
    }

    private static boolean isLocalhost(String name) {
        return name.equalsIgnoreCase("localhost");
    }

    private boolean listensEverywhere() {
        return AddressRanges.literal(host)
                .filter(InetAddress::isAnyLocalAddress)
                .isPresent();
    }

    private static String url(String name, int port) {
        return "http://" + (name.contains(":") && !name.startsWith("[") ? "[" + name + "]" : name) + ":" + port;
    }

    private static Optional<String> networkAddress() {
        try {
            List<InetAddress> found = new ArrayList<>();
            for (NetworkInterface card : NetworkInterface.networkInterfaces()
                    .sorted(Comparator.comparing(Addresses::isVirtual))
                    .toList()) {
                if (card.isUp() && !card.isLoopback()) {
                    card.inetAddresses().forEach(found::add);
                }
            }
            return found.stream()
                    .filter(address -> address instanceof Inet4Address && !address.isLinkLocalAddress())
                    .map(InetAddress::getHostAddress)
                    .findFirst();
        } catch (SocketException e) {
            return Optional.empty();
        }
    }

    /** Containers, virtual machines and tunnels have addresses that a phone on the same Wi-Fi cannot reach. */
    private static boolean isVirtual(NetworkInterface card) {
        return card.getName().matches("(docker|br-|veth|virbr|vbox|vmnet|tun|utun|tap|wg|tailscale|lxc|lxd|cni).*")
                || String.valueOf(card.getDisplayName()).matches("(?i).*(virtual|vmware|vpn).*");
    }
}
