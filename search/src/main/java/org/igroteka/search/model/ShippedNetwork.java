package org.igroteka.search.model;

import java.io.InputStream;
import java.util.Optional;
import java.util.function.Function;
import org.igroteka.core.InputException;
import org.igroteka.search.network.Network;
import org.jspecify.annotations.Nullable;

/** A game's network, read on first use. Unlike a class initialiser, a read that fails for want of memory can be tried again. */
public final class ShippedNetwork {
    private final String fileName;
    private final int inputs;
    private final Function<String, @Nullable InputStream> openResource;
    private @Nullable Network network;

    /** The game opens its own resource, because a module's resources are closed to other modules. */
    public ShippedNetwork(String fileName, int inputs, Function<String, @Nullable InputStream> openResource) {
        this.fileName = fileName;
        this.inputs = inputs;
        this.openResource = openResource;
    }

    public String fileName() {
        return fileName;
    }

    /** Empty if there is none, or it was made for other inputs. */
    public synchronized Optional<Network> find() {
        if (network == null) {
            network = Parameters.find(fileName, openResource)
                    .map(Network::fromBytes)
                    .filter(found -> found.inputs() == inputs)
                    .orElse(null);
        }
        return Optional.ofNullable(network);
    }

    public Network get() {
        return find().orElseThrow(() -> new InputException(
                "bad-network",
                "there is no " + fileName + " with " + inputs + " inputs; 'igroteka lab train' makes one"));
    }
}
