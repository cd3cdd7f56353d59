package org.igroteka.app.site;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.igroteka.app.files.WholeFile;

/**
 * A folder that a site is written to, which may hold other people's files too. Only a file that is exactly as we once
 * wrote it is replaced. Nothing is deleted, since a tab that is open may still ask for an earlier release's assets.
 */
public final class SiteFolder {
    /** A line for each file ever written here: its SHA-256 and its path. */
    private static final String CHECKSUMS = ".igroteka-site";

    private final Path folder;

    public SiteFolder(Path folder) {
        this.folder = folder;
    }

    /** Writes the files in their order, or none of them if one would replace what is not ours. */
    public void write(Map<String, byte[]> files) throws IOException {
        Path checksums = folder.resolve(CHECKSUMS);
        Set<String> ours = new TreeSet<>();
        if (Files.exists(checksums)) {
            ours.addAll(Files.readAllLines(checksums));
        }
        files.forEach((path, content) -> ours.add(checksumLine(path, content)));
        for (String path : files.keySet()) {
            requireReplaceable(path, ours);
        }
        // First, so that a run that is cut short can be repeated with any release.
        WholeFile.write(checksums, (String.join("\n", ours) + "\n").getBytes(StandardCharsets.UTF_8));
        for (Map.Entry<String, byte[]> file : files.entrySet()) {
            WholeFile.write(folder.resolve(file.getKey()), file.getValue());
        }
    }

    private void requireReplaceable(String path, Set<String> ours) throws IOException {
        Path file = folder.resolve(path);
        for (Path parent = file.getParent(); parent != null; parent = parent.getParent()) {
            if (Files.exists(parent, LinkOption.NOFOLLOW_LINKS) && !Files.isDirectory(parent)) {
                throw new IllegalArgumentException(parent + " is not a folder; move it away or choose another folder");
            }
        }
        if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)
                && !(Files.isRegularFile(file) && ours.contains(checksumLine(path, Files.readAllBytes(file))))) {
            throw new IllegalArgumentException(file + " was not written by igroteka site, or has been changed since;"
                    + " move it away or choose another folder. Nothing was written");
        }
    }

    private static String checksumLine(String path, byte[] content) {
        try {
            return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(content)) + "  " + path;
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }
}
