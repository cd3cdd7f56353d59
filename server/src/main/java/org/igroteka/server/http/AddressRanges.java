package org.igroteka.server.http;

import java.math.BigInteger;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.igroteka.core.spi.Quote;

/** IP addresses and ranges such as {@code 10.0.0.0/8}, as a flag lists them. */
public final class AddressRanges {
    private static final Pattern IPV4 =
            Pattern.compile("((25[0-5]|2[0-4]\\d|1?\\d?\\d)\\.){3}(25[0-5]|2[0-4]\\d|1?\\d?\\d)");
    private static final Pattern IPV6 = Pattern.compile("[0-9a-fA-F]*:[0-9a-fA-F:.]+");

    private final List<Range> ranges;

    private record Range(InetAddress base, int bits) {
        boolean contains(InetAddress address) {
            return address.getClass() == base.getClass() && prefix(address).equals(prefix(base));
        }

        private BigInteger prefix(InetAddress address) {
            byte[] bytes = address.getAddress();
            return new BigInteger(1, bytes).shiftRight(bytes.length * Byte.SIZE - bits);
        }
    }

    /** Refuses a text that is neither in the name of the flag that gave it. */
    public AddressRanges(String flag, List<String> texts) {
        ranges = texts.stream().map(text -> range(flag, text)).toList();
    }

    private static Range range(String flag, String text) {
        String[] parts = text.strip().split("/", 2);
        Optional<InetAddress> base = literal(parts[0]);
        int width = base.map(address -> address.getAddress().length * Byte.SIZE).orElse(0);
        String bits = parts.length == 2 ? parts[1] : String.valueOf(width);
        if (base.isEmpty() || !bits.matches("\\d{1,3}") || Integer.parseInt(bits) > width) {
            throw new IllegalArgumentException(
                    flag + " takes an IP address or a range such as 10.0.0.0/8, not " + Quote.of(text));
        }
        return new Range(base.get(), Integer.parseInt(bits));
    }

    boolean contains(InetAddress address) {
        return ranges.stream().anyMatch(range -> range.contains(address));
    }

    /** Reads an IP address, with or without a port, and never asks DNS. */
    static Optional<InetAddress> literal(String text) {
        String bare = withoutPort(text);
        try {
            if (IPV4.matcher(bare).matches()) {
                return Optional.of(InetAddress.getByName(bare));
            }
            return IPV6.matcher(bare).matches()
                    ? Optional.of(InetAddress.getByName("[" + bare + "]"))
                    : Optional.empty();
        } catch (UnknownHostException malformed) {
            return Optional.empty();
        }
    }

    /** The host in {@code host:port} or {@code [host]:port}. */
    static String withoutPort(String text) {
        if (text.startsWith("[") && text.contains("]")) {
            return text.substring(1, text.indexOf(']'));
        }
        int colon = text.indexOf(':');
        return colon >= 0 && colon == text.lastIndexOf(':') ? text.substring(0, colon) : text;
    }

    boolean isEmpty() {
        return ranges.isEmpty();
    }
}
