package org.igroteka.app.site;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import org.igroteka.app.files.WholeFile;

/** Writes the edition that is one HTML file. It replaces an earlier one, and nothing else. */
public final class SingleFile {
    private static final int HEAD_BYTES = 1024;

    private SingleFile() {}

    public static void write(Path file, byte[] page) throws IOException {
        if (Files.isDirectory(file)) {
            throw new IllegalArgumentException(
                    file + " is a folder; name a file, such as " + file.resolve("igroteka.html"));
        }
        if (Files.exists(file, LinkOption.NOFOLLOW_LINKS) && !isOurs(file)) {
            throw new IllegalArgumentException(
                    file + " exists and was not written by igroteka site; move it away or choose another name");
        }
        WholeFile.write(file, page);
    }

    private static boolean isOurs(Path file) throws IOException {
        if (!Files.isRegularFile(file)) {
            return false;
        }
        try (InputStream in = Files.newInputStream(file)) {
            return new String(in.readNBytes(HEAD_BYTES), StandardCharsets.UTF_8).contains(StaticEdition.MARK);
        }
    }
}
