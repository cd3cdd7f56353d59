package org.igroteka.search.model;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.igroteka.search.Platform;
import org.jspecify.annotations.Nullable;

/** Finds a model's parameters. */
public final class Parameters {
    /** Names a folder whose files are used in place of the shipped ones, so that a match can try them. */
    private static final String FOLDER_PROPERTY = "igroteka.models";

    private static final Map<String, byte[]> DOWNLOADED = new HashMap<>();

    private Parameters() {}

    /** A browser downloads only the file of the game in hand, and hands it over here before the first search. */
    public static void provide(String fileName, byte[] file) {
        DOWNLOADED.put(fileName, file);
    }

    static Optional<byte[]> find(String fileName, Function<String, @Nullable InputStream> openResource) {
        if (Platform.isBrowser()) {
            return Optional.ofNullable(DOWNLOADED.get(fileName));
        }
        String folder = System.getProperty(FOLDER_PROPERTY);
        try {
            if (folder != null && Files.exists(Path.of(folder, fileName))) {
                return Optional.of(Files.readAllBytes(Path.of(folder, fileName)));
            }
            try (InputStream shipped = openResource.apply(fileName)) {
                return shipped == null ? Optional.empty() : Optional.of(shipped.readAllBytes());
            }
        } catch (IOException e) {
            throw new UncheckedIOException("cannot read " + fileName, e);
        }
    }
}
