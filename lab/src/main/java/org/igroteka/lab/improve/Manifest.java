package org.igroteka.lab.improve;

import java.util.Locale;
import java.util.zip.CRC32;
import org.igroteka.search.network.Network;

/** The text that says where a network came from, as lines of {@code name: value}. */
final class Manifest {
    private final StringBuilder text = new StringBuilder();

    Manifest add(String name, Object value) {
        text.append(name).append(": ").append(value).append('\n');
        return this;
    }

    Manifest addNetwork(Network network) {
        return add("network", network.inputs() + " inputs, " + network.width() + " lanes")
                .add("crc32", checksum(network));
    }

    static String checksum(Network network) {
        CRC32 crc = new CRC32();
        crc.update(network.toBytes());
        return String.format(Locale.ROOT, "%08x", crc.getValue());
    }

    @Override
    public String toString() {
        return text.toString();
    }
}
