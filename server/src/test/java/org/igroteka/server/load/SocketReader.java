package org.igroteka.server.load;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.nio.channels.SocketChannel;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.function.IntConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.igroteka.server.RawConnection;
import org.igroteka.server.base.Json;
import org.igroteka.server.base.Threads;

/** Thousands of WebSockets on one thread, which reads no more of an event than its version. */
final class SocketReader implements AutoCloseable {
    private static final int TEXT = 0x1;
    private static final int CLOSE = 0x8;
    private static final int PING = 0x9;
    private static final int PONG = 0xA;
    private static final int FINAL = 0x80;
    private static final int MASKED = 0x80;
    private static final int TWO_BYTE_LENGTH = 126;
    private static final int HEAD_BYTES = 160;
    private static final int MAX_FRAME = 65_536 + 4;
    private static final Pattern ACTION = Pattern.compile("\\{\"type\":\"action\".*?\"version\":(\\d+)");

    private final Selector selector = Selector.open();
    private final ExecutorService thread = Threads.start("reader", 1, this::listen);
    private volatile boolean closed;

    private record Ear(ByteBuffer buffer, IntConsumer onAction) {}

    SocketReader() throws IOException {}

    /** Opens a player's socket, and reports the version of each action that arrives on it. */
    void open(int port, String game, String token, IntConsumer onAction) throws IOException {
        SocketChannel channel = SocketChannel.open(new InetSocketAddress(InetAddress.getLoopbackAddress(), port));
        channel.write(StandardCharsets.US_ASCII.encode(RawConnection.handshake("/api/games/" + game + "/events")));
        assertThat(RawConnection.readHead(channel.socket().getInputStream())).startsWith("HTTP/1.1 101");
        // The first byte of the greeting shows that the socket is following its game.
        ByteBuffer buffer = ByteBuffer.allocate(MAX_FRAME)
                .put((byte) channel.socket().getInputStream().read());
        send(channel, TEXT, Json.write(Map.of("type", "hello", "token", token)));
        channel.configureBlocking(false).register(selector, SelectionKey.OP_READ, new Ear(buffer, onAction));
        selector.wakeup();
    }

    private static void send(SocketChannel channel, int opcode, String text) throws IOException {
        byte[] payload = text.getBytes(StandardCharsets.US_ASCII);
        ByteBuffer frame = ByteBuffer.allocate(2 + Integer.BYTES + payload.length);
        channel.write(frame.put((byte) (FINAL | opcode))
                .put((byte) (MASKED | payload.length))
                .putInt(0)
                .put(payload)
                .flip());
    }

    private void listen() {
        try {
            while (!closed) {
                selector.select(SocketReader::read);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static void read(SelectionKey key) {
        SocketChannel channel = (SocketChannel) key.channel();
        Ear ear = (Ear) key.attachment();
        try {
            if (channel.read(ear.buffer()) < 0) {
                key.cancel();
            }
            ear.buffer().flip();
            boolean more = true;
            while (more) {
                more = takeFrame(channel, ear);
            }
            ear.buffer().compact();
        } catch (IOException closedByServer) {
            // The events that it then misses are counted as lost.
            key.cancel();
        }
    }

    private static boolean takeFrame(SocketChannel channel, Ear ear) throws IOException {
        ByteBuffer buffer = ear.buffer();
        int at = buffer.position();
        int header = buffer.remaining() >= 2 && buffer.get(at + 1) < TWO_BYTE_LENGTH ? 2 : 4;
        if (buffer.remaining() < header) {
            return false;
        }
        int length = header == 2 ? buffer.get(at + 1) : buffer.getChar(at + 2);
        if (buffer.remaining() < header + length) {
            return false;
        }
        if ((buffer.get(at) & 0xF) == PING) {
            send(channel, PONG, "");
        }
        if ((buffer.get(at) & 0xF) == CLOSE) {
            System.out.println("the server closed a socket with code " + (int) buffer.getChar(at + header));
        }
        Matcher action = ACTION.matcher(
                StandardCharsets.ISO_8859_1.decode(buffer.slice(at + header, Math.min(length, HEAD_BYTES))));
        if (action.lookingAt()) {
            ear.onAction().accept(Integer.parseInt(action.group(1)));
        }
        buffer.position(at + header + length);
        return true;
    }

    @Override
    public void close() throws IOException {
        closed = true;
        selector.wakeup();
        Threads.finish(thread);
        for (SelectionKey key : selector.keys()) {
            key.channel().close();
        }
        selector.close();
    }
}
