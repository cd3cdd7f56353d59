package org.igroteka.app.records;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Enumeration;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.igroteka.app.terminal.FileErrors;

/** Opens the files that a path stands for: itself, those in a folder at any depth, or those in a zip. */
final class RecordSources {
    interface Visitor {
        /**
         * Reads one file.
         *
         * @param named whether the user named this very file, and not a folder or a zip that holds it
         */
        void read(String name, InputStream in, boolean named) throws IOException;

        void cannotRead(String name, String cause);

        void skipped(String name, String cause);

        /** Hears that one more of the files that {@link #countFiles} counts is about to be read. */
        default void nextFile() {}
    }

    private static final byte[] ZIP_SIGNATURE = {'P', 'K', 3, 4};
    private static final Pattern HIDDEN = Pattern.compile("\\.+[^.].*|__MACOSX|Thumbs\\.db|desktop\\.ini");
    private static final Path STANDARD_OUTPUT = Path.of("/dev/stdout");

    private final Visitor visitor;

    RecordSources(Visitor visitor) {
        this.visitor = visitor;
    }

    /** How many files a path stands for, with a zip as one. What cannot be listed is reported when it is visited. */
    static long countFiles(Path path) {
        if (!Files.isDirectory(path)) {
            return 1;
        }
        try (Stream<Path> listed = Files.list(path)) {
            return listed.filter(inner -> !isHidden(String.valueOf(inner.getFileName())))
                    .filter(inner -> Files.isDirectory(inner, LinkOption.NOFOLLOW_LINKS) || Files.isRegularFile(inner))
                    .mapToLong(RecordSources::countFiles)
                    .sum();
        } catch (IOException e) {
            return 0;
        }
    }

    void visit(Path path) {
        if (path.toString().equals("-")) {
            visitor.nextFile();
            read("standard input", () -> System.in, true);
        } else if (Files.isDirectory(path)) {
            visitFolder(path);
        } else if (isOutput(path)) {
            visitor.cannotRead(path.toString(), "it is also the output; write to another file");
        } else {
            visitFile(path, true);
        }
    }

    private void visitFolder(Path folder) {
        try (Stream<Path> listed = Files.list(folder)) {
            for (Path path : listed.sorted().toList()) {
                if (isHidden(String.valueOf(path.getFileName()))) {
                    continue;
                }
                if (Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)) {
                    visitFolder(path);
                } else if (!Files.isRegularFile(path)) {
                    visitor.skipped(path.toString(), "it is not a plain file");
                } else if (isOutput(path)) {
                    visitor.skipped(path.toString(), "it is the output");
                } else {
                    visitFile(path, false);
                }
            }
        } catch (IOException e) {
            visitor.cannotRead(folder.toString(), FileErrors.cause(e));
        }
    }

    private void visitFile(Path file, boolean named) {
        visitor.nextFile();
        try {
            if (isZip(file)) {
                visitZip(file);
            } else {
                read(file.toString(), () -> Files.newInputStream(file), named);
            }
        } catch (IOException e) {
            visitor.cannotRead(file.toString(), FileErrors.cause(e));
        }
    }

    private void visitZip(Path file) throws IOException {
        // Old zips do not say how their names are encoded. This encoding refuses no name, and names only label errors.
        try (ZipFile zip = new ZipFile(file.toFile(), StandardCharsets.ISO_8859_1)) {
            for (Enumeration<? extends ZipEntry> entries = zip.entries(); entries.hasMoreElements(); ) {
                ZipEntry entry = entries.nextElement();
                if (!entry.isDirectory()
                        && Stream.of(entry.getName().split("/", -1)).noneMatch(RecordSources::isHidden)) {
                    read(file + "/" + entry.getName(), () -> zip.getInputStream(entry), false);
                }
            }
        }
    }

    private interface Opener {
        InputStream open() throws IOException;
    }

    private void read(String name, Opener opener, boolean named) {
        try (InputStream in = opener.open()) {
            visitor.read(name, in, named);
        } catch (IOException e) {
            visitor.cannotRead(name, FileErrors.cause(e));
        }
    }

    /** Systems and tools leave such files and folders of their own among a user's. */
    private static boolean isHidden(String name) {
        return HIDDEN.matcher(name).matches();
    }

    private static boolean isZip(Path file) throws IOException {
        // A pipe would lose the bytes that are looked at.
        if (!Files.isRegularFile(file)) {
            return false;
        }
        try (InputStream in = Files.newInputStream(file)) {
            return startsLikeZip(in.readNBytes(ZIP_SIGNATURE.length));
        }
    }

    static boolean startsLikeZip(byte[] head) {
        return Arrays.equals(Arrays.copyOf(head, ZIP_SIGNATURE.length), ZIP_SIGNATURE);
    }

    /** Reading the file that the output goes to would repeat its games without end. */
    private static boolean isOutput(Path file) {
        try {
            return Files.isRegularFile(file) && Files.isSameFile(file, STANDARD_OUTPUT);
        } catch (IOException noSuchDevice) {
            return false;
        }
    }
}
