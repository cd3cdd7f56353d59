package org.igroteka.core.spi;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import org.igroteka.core.Game;

/** A game's lessons and puzzles, read from its jar. The browser fetches the same files instead. */
public final class LearningFiles {
    private LearningFiles() {}

    /** A file from the folder {@code learning-data} beside the game's class. */
    public static String read(Game game, String name) {
        // The hyphen keeps the folder from being a package, which its module would hide.
        try (InputStream in = game.getClass().getResourceAsStream("learning-data/" + name)) {
            return new String(Objects.requireNonNull(in, name).readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
