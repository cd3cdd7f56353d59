package org.igroteka.protocols.engine;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import org.igroteka.dao.Dao;
import org.igroteka.protocols.UciDialect;
import org.igroteka.vasarely.Vasarely;

/** A live exchange with one of our engines, which runs on a thread of its own. */
final class Conversation implements AutoCloseable {
    enum Server {
        UHP((in, out) -> UhpServer.serve("Igroteka test", in, out, cancel -> {})),
        UCI((in, out) -> UciServer.serve(Vasarely.game(), UciDialect.UCI, "Igroteka test", in, out)),
        UGI((in, out) -> UciServer.serve(Dao.game(), UciDialect.UGI, "Igroteka test", in, out));

        @SuppressWarnings("ImmutableEnumChecker")
        private final BiConsumer<InputStream, PrintWriter> serve;

        Server(BiConsumer<InputStream, PrintWriter> serve) {
            this.serve = serve;
        }

        /** All that the engine says when these lines are piped to it. */
        List<String> piped(String... lines) {
            StringWriter out = new StringWriter();
            serve.accept(new ByteArrayInputStream(String.join("\n", lines).getBytes(UTF_8)), new PrintWriter(out));
            return out.toString().lines().toList();
        }
    }

    private final PrintWriter toEngine;
    private final BufferedReader fromEngine;

    Conversation(Server server) throws IOException {
        this(server.serve);
    }

    Conversation(BiConsumer<InputStream, PrintWriter> server) throws IOException {
        Pipe input = Pipe.open();
        Pipe output = Pipe.open();
        toEngine = new PrintWriter(Channels.newWriter(input.sink(), UTF_8), true);
        fromEngine = new BufferedReader(Channels.newReader(output.source(), UTF_8));
        new Thread(() -> {
                    try (PrintWriter out = new PrintWriter(Channels.newWriter(output.sink(), UTF_8))) {
                        server.accept(Channels.newInputStream(input.source()), out);
                    }
                })
                .start();
    }

    /** Sends a line, and returns the reply up to and with the first line that starts so. */
    List<String> ask(String line, String lastPrefix) throws IOException {
        toEngine.println(line);
        List<String> reply = new ArrayList<>();
        do {
            String next = fromEngine.readLine();
            if (next == null) {
                throw new AssertionError("the engine ended after " + reply);
            }
            reply.add(next);
        } while (!last(reply).startsWith(lastPrefix));
        return reply;
    }

    /** Sends a line, and reads on until the engine has ended, with its input still open. */
    List<String> finishWith(String line) {
        toEngine.println(line);
        return fromEngine.lines().toList();
    }

    static String last(List<String> lines) {
        return lines.get(lines.size() - 1);
    }

    @Override
    public void close() throws IOException {
        toEngine.close();
        fromEngine.close();
    }
}
