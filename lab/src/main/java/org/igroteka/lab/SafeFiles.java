package org.igroteka.lab;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.channels.OverlappingFileLockException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Optional;
import org.igroteka.core.InputException;

/** Writing that a kill at any moment, or a second copy of the command, cannot spoil. */
public final class SafeFiles {
    private SafeFiles() {}

    /** The file has either its old content or all of the new. */
    public static void replace(Path file, byte[] content) throws IOException {
        Path partial = file.resolveSibling(file.getFileName() + ".part");
        Files.write(partial, content);
        Files.move(partial, file, StandardCopyOption.ATOMIC_MOVE);
    }

    public static void replace(Path file, String text) throws IOException {
        replace(file, text.getBytes(StandardCharsets.UTF_8));
    }

    /** Renames a file that is in the way by adding the first free number, and returns its new path. */
    public static Optional<Path> setAside(Path file) throws IOException {
        if (!Files.exists(file)) {
            return Optional.empty();
        }
        int number = 1;
        while (Files.exists(Path.of(file + "." + number))) {
            number++;
        }
        return Optional.of(Files.move(file, Path.of(file + "." + number)));
    }

    public static void createParent(Path file) throws IOException {
        Path folder = file.toAbsolutePath().getParent();
        if (folder != null) {
            Files.createDirectories(folder);
        }
    }

    /** Opens or creates a file, and holds it against other runs until it is closed. */
    public static RandomAccessFile openAlone(Path path) throws IOException {
        createParent(path);
        RandomAccessFile file = new RandomAccessFile(path.toFile(), "rw");
        if (!tryLock(file)) {
            file.close();
            throw new InputException("file-in-use", path + " is in use by another run");
        }
        return file;
    }

    private static boolean tryLock(RandomAccessFile file) throws IOException {
        try {
            return file.getChannel().tryLock() != null;
        } catch (OverlappingFileLockException heldInThisProcess) {
            return false;
        }
    }
}
