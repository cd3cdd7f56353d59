package org.igroteka.search.model;

import java.io.InputStream;
import java.util.Optional;
import java.util.function.Function;
import org.igroteka.search.network.Network;
import org.jspecify.annotations.Nullable;

/** A game's network, read on first use. Unlike a class initialiser, a read that fails for want of memory can be tried again. */
public final class ShippedNetwork {
    private final String fileName;
    private final Function<String, @Nullable InputStream> openResource;
    private @Nullable Network network;

    public ShippedNetwork(String fileName, Function<String, @Nullable InputStream> openResource) {
        this.fileName = fileName;
        this.openResource = openResource;
    }

    public String fileName() {
        return fileName;
    }

    public synchronized Optional<Network> find() {
        if (network == null) {
            network = Parameters.find(fileName, openResource)
                    .map(Network::fromBytes)
                    .orElse(null);
        }
        return Optional.ofNullable(network);
    }

    public Network get() {
        return find().orElseThrow(() -> new IllegalStateException("this build lacks " + fileName));
    }
}
