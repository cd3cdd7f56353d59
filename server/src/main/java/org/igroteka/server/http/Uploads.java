package org.igroteka.server.http;

import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.time.Duration;
import org.igroteka.server.base.Refusal;

/** Reads request bodies. A body that trickles in holds a thread, so one client may send only so many at once. */
final class Uploads {
    private static final int AT_ONCE = 64;

    private final ConcurrencyLimit reading = new ConcurrencyLimit(AT_ONCE);

    byte[] read(String client, HttpServletRequest request, int maxBytes) {
        long declared = request.getContentLengthLong();
        requireWithin(declared, maxBytes);
        if (!reading.acquire(client)) {
            throw Refusal.RATE_LIMITED.because("you have too many requests under way", Duration.ofSeconds(1));
        }
        try {
            byte[] bytes = request.getInputStream().readNBytes((declared < 0 ? maxBytes : (int) declared) + 1);
            requireWithin(bytes.length, maxBytes);
            return bytes;
        } catch (IOException e) {
            throw Refusal.BAD_REQUEST.because("the body did not arrive whole");
        } finally {
            reading.release(client);
        }
    }

    private static void requireWithin(long length, int maxBytes) {
        if (length > maxBytes) {
            throw Refusal.TOO_LARGE.because("the body may have at most " + maxBytes / 1024 + " KB");
        }
    }
}
