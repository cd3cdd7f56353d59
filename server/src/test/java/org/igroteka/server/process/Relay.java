package org.igroteka.server.process;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.igroteka.server.Fixtures;
import org.igroteka.server.base.Threads;

/** A TCP link to a port of loopback that can go silent: it then passes nothing on, not even that an end has closed. */
final class Relay implements AutoCloseable {
    private final ServerSocket listener = new ServerSocket(0, 50, InetAddress.getLoopbackAddress());
    private final ExecutorService threads = Executors.newCachedThreadPool(Threads.named("relay"));
    private final List<Socket> sockets = new CopyOnWriteArrayList<>();
    private volatile String lastWords;
    private volatile boolean silent;

    Relay(int target) throws IOException {
        threads.execute(() -> accept(target));
    }

    int port() {
        return listener.getLocalPort();
    }

    /** Goes silent as soon as it has passed on this text, and waits for that. */
    void goSilentAfter(String text) {
        lastWords = text;
        Fixtures.eventually("the relay has passed on " + text, () -> silent);
    }

    /** Breaks the connections that it has, and serves new ones again. */
    void mend() throws IOException {
        lastWords = null;
        silent = false;
        for (Socket socket : sockets) {
            socket.close();
        }
    }

    private void accept(int target) {
        try {
            while (true) {
                Socket near = listener.accept();
                Socket far = new Socket(InetAddress.getLoopbackAddress(), target);
                sockets.addAll(List.of(near, far));
                threads.execute(() -> pump(near, far));
                threads.execute(() -> pump(far, near));
            }
        } catch (IOException closed) {
            threads.shutdown();
        }
    }

    private void pump(Socket from, Socket to) {
        byte[] buffer = new byte[64 * 1024];
        try {
            for (int n = from.getInputStream().read(buffer);
                    n >= 0;
                    n = from.getInputStream().read(buffer)) {
                if (!silent) {
                    String awaited = lastWords;
                    if (awaited != null && new String(buffer, 0, n, StandardCharsets.ISO_8859_1).contains(awaited)) {
                        silent = true;
                    }
                    to.getOutputStream().write(buffer, 0, n);
                }
            }
            if (!silent) {
                to.close();
            }
        } catch (IOException closed) {
            sockets.remove(from);
        }
    }

    @Override
    public void close() throws IOException {
        listener.close();
        mend();
    }
}
