package org.igroteka.app.files;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.UUID;

/** Writes a file so that a reader, or a full disk, never meets half of it. */
public final class WholeFile {
    private WholeFile() {}

    /** A file that is replaced keeps its permissions, and a link to one stays a link. */
    public static void write(Path file, byte[] content) throws IOException {
        boolean replaces = Files.isRegularFile(file);
        Path target = replaces ? file.toRealPath() : file.toAbsolutePath();
        // Files.createTempFile would make one that a web server may not read.
        Path draft = target.resolveSibling("." + UUID.randomUUID() + ".tmp");
        Path folder = draft.resolveSibling("");
        if (!Files.isDirectory(folder)) {
            Files.createDirectories(folder);
        }
        try {
            if (replaces) {
                Files.copy(target, draft, StandardCopyOption.COPY_ATTRIBUTES);
            }
            Files.write(draft, content);
            Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }
}
