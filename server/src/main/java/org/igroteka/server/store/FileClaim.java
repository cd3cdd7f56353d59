package org.igroteka.server.store;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Optional;

/**
 * One process's sole right to serve or replace an SQLite file. It is the system's lock on a file beside the database,
 * so it ends with the process however that ends.
 */
final class FileClaim implements AutoCloseable {
    private final Path path;
    private final FileChannel channel;

    private FileClaim(Path path, FileChannel channel) {
        this.path = path;
        this.channel = channel;
    }

    /** Takes the claim, unless another server has it. */
    static Optional<FileClaim> take(Location.Sqlite database) {
        try {
            Path path = database.beside(".lock");
            FileChannel channel = FileChannel.open(path, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
            // A holder that was just leaving may have deleted the file that was opened here.
            if (tryLock(channel) && Files.exists(path)) {
                return Optional.of(new FileClaim(path, channel));
            }
            channel.close();
            return Optional.empty();
        } catch (IOException e) {
            throw new UncheckedIOException("cannot lock the database " + database + ": " + e.getMessage(), e);
        }
    }

    private static boolean tryLock(FileChannel channel) throws IOException {
        try {
            return channel.tryLock() != null;
        } catch (OverlappingFileLockException heldInThisProcess) {
            return false;
        }
    }

    @Override
    public void close() {
        if (!channel.isOpen()) {
            // The file may be another server's by now.
            return;
        }
        try (channel) {
            Files.deleteIfExists(path);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
