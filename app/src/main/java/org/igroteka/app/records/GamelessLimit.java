package org.igroteka.app.records;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;

/** Gives up on a file that goes on and on with no game in it, as a small entry of a zip may. */
final class GamelessLimit extends FilterInputStream {
    private static final int MOST_MEGABYTES = 32;

    private long bytes;

    GamelessLimit(InputStream in) {
        super(in);
    }

    void gameFound() {
        bytes = 0;
    }

    @Override
    public int read() throws IOException {
        count(1);
        return in.read();
    }

    @Override
    public int read(byte[] buffer, int offset, int length) throws IOException {
        int read = in.read(buffer, offset, length);
        count(Math.max(read, 0));
        return read;
    }

    private void count(int read) throws IOException {
        bytes += read;
        if (bytes > MOST_MEGABYTES << 20) {
            throw new IOException(
                    "it has " + MOST_MEGABYTES + " MB in a row with no sound game, so the rest was not read");
        }
    }
}
