package org.igroteka.browser.build;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;

/** A digest of a class path: our own classes by their bytes, and libraries by their versioned names. */
final class Fingerprint {
    private Fingerprint() {}

    static String of(List<Path> classPath) throws IOException {
        MessageDigest digest;
        try {
            digest = MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
        for (Path entry : classPath) {
            String name = entry.getFileName().toString();
            if (Files.isDirectory(entry)) {
                addClasses(entry, digest);
            } else if (name.startsWith("igroteka-")) {
                try (FileSystem jar = FileSystems.newFileSystem(entry)) {
                    addClasses(jar.getPath("/"), digest);
                }
            } else {
                digest.update(name.getBytes(StandardCharsets.UTF_8));
            }
        }
        return HexFormat.of().formatHex(digest.digest());
    }

    private static void addClasses(Path root, MessageDigest digest) throws IOException {
        try (Stream<Path> files = Files.walk(root.resolve("org"))) {
            for (Path file : files.filter(path -> path.toString().endsWith(".class"))
                    .sorted()
                    .toList()) {
                digest.update(Files.readAllBytes(file));
            }
        }
    }
}
