package org.igroteka.server.process;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import org.igroteka.server.Client;
import org.igroteka.server.Fixtures;
import org.igroteka.server.NodeProcess;
import org.igroteka.server.Reply;

/** Repeats a request, through any of the nodes, until it is acknowledged. */
record Insisting(List<NodeProcess> nodes) {
    JsonNode ask(Random random, Function<Client, Reply> request) {
        AtomicReference<Reply> reply = new AtomicReference<>();
        Fixtures.eventually("a node answers", () -> {
            try {
                reply.set(request.apply(nodes.get(random.nextInt(nodes.size())).client()));
                return reply.get().status() != 503;
            } catch (UncheckedIOException killed) {
                return false;
            }
        });
        return reply.get().ok();
    }
}
