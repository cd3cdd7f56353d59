package org.igroteka.server.load;

import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.igroteka.server.Fixtures;
import org.igroteka.server.RawConnection;
import org.igroteka.server.base.Json;
import org.igroteka.server.players.Players;

/** One kept-alive HTTP connection. A full client would take more of the two cores than the server that it measures. */
final class HttpConnection implements AutoCloseable {
    private static final Pattern LENGTH = Pattern.compile("Content-Length: (\\d+)");

    private static final int ATTEMPTS = 5;

    private final Socket socket;
    private final InputStream in;

    private record Answer(String head, String body) {}

    HttpConnection(int port) throws IOException {
        socket = new Socket(InetAddress.getLoopbackAddress(), port);
        socket.setTcpNoDelay(true);
        socket.setSoTimeout((int) Fixtures.PATIENCE.toMillis());
        in = new BufferedInputStream(socket.getInputStream());
    }

    /** The body of the reply, which must be a success. An overloaded server is asked again, as a client would. */
    String call(String method, String path, String token, Object body) throws IOException {
        return send(method, path, "Authorization: Bearer " + token, body);
    }

    /** As {@link #call}, with a player key in place of a token. */
    String callAs(String key, String method, String path, Object body) throws IOException {
        return send(method, path, Players.HEADER + ": " + key, body);
    }

    private String send(String method, String path, String header, Object body) throws IOException {
        for (int attempt = 1; ; attempt++) {
            Answer answer = exchange(method, path, header, body);
            if (answer.head().startsWith("HTTP/1.1 20")) {
                return answer.body();
            }
            if (!answer.head().startsWith("HTTP/1.1 503") || attempt == ATTEMPTS) {
                throw new IOException(answer.toString());
            }
        }
    }

    private Answer exchange(String method, String path, String header, Object body) throws IOException {
        String json = Json.write(body);
        String request = method + " " + path + " HTTP/1.1\r\nHost: localhost\r\n" + header
                + "\r\nContent-Type: application/json\r\nContent-Length: " + json.length() + "\r\n\r\n" + json;
        socket.getOutputStream().write(request.getBytes(StandardCharsets.US_ASCII));
        String head = RawConnection.readHead(in);
        Matcher length = LENGTH.matcher(head);
        String reply = new String(
                length.find() ? in.readNBytes(Integer.parseInt(length.group(1))) : readChunks(),
                StandardCharsets.UTF_8);
        return new Answer(head, reply);
    }

    private byte[] readChunks() throws IOException {
        ByteArrayOutputStream body = new ByteArrayOutputStream();
        for (int size = -1; size != 0; ) {
            StringBuilder line = new StringBuilder();
            for (int next = in.read(); next > '\n'; next = in.read()) {
                line.append((char) next);
            }
            size = Integer.parseInt(line.toString().strip(), 16);
            body.write(in.readNBytes(size));
            in.skipNBytes("\r\n".length());
        }
        return body.toByteArray();
    }

    @Override
    public void close() throws IOException {
        socket.close();
    }
}
