package org.igroteka.app.terminal;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import org.igroteka.app.files.WholeFile;
import org.igroteka.core.InputException;
import org.igroteka.core.record.AnnotatedGame;
import org.igroteka.core.record.Pgn;
import org.igroteka.core.spi.Quote;

/** Writes one game to files as it goes on. It replaces what it wrote itself, and anything else only when told to. */
final class SavedGames {
    private final Set<Path> written = new HashSet<>();

    /**
     * Returns the file that it wrote.
     *
     * @param name a path as typed, or empty for a free name in the current folder
     * @throws InputException saying why the game was not saved
     */
    Path save(AnnotatedGame game, String name, boolean replace) {
        try {
            Path file = name.isEmpty() ? freeName(game.start().ruleset().game().id()) : path(name);
            if (!replace && isTaken(file)) {
                throw new InputException(
                        "file-exists", file + " exists; choose another name, or replace it with save!");
            }
            if (Files.isRegularFile(file)) {
                WholeFile.write(file, Pgn.write(game).getBytes(StandardCharsets.UTF_8));
            } else {
                Files.writeString(file, Pgn.write(game));
            }
            written.add(identity(file));
            return file;
        } catch (IOException e) {
            throw new InputException("cannot-save", "the game was not saved: " + FileErrors.cause(e));
        } catch (InvalidPathException e) {
            throw new InputException("cannot-save", Quote.of(name) + " cannot be the name of a file");
        }
    }

    /** No shell has read the name, so its quotes and its tilde are still there. */
    private static Path path(String name) {
        String bare = name.replaceFirst("^([\"'])(.+)\\1$", "$2");
        return bare.startsWith("~/") ? Path.of(System.getProperty("user.home"), bare.substring(2)) : Path.of(bare);
    }

    private Path freeName(String stem) throws IOException {
        Path file = Path.of(stem + ".pgn");
        for (int number = 2; isTaken(file); number++) {
            file = Path.of(stem + "-" + number + ".pgn");
        }
        return file;
    }

    private boolean isTaken(Path file) throws IOException {
        return Files.isRegularFile(file) && Files.size(file) > 0 && !written.contains(identity(file));
    }

    private static Path identity(Path file) {
        return file.toAbsolutePath().normalize();
    }
}
