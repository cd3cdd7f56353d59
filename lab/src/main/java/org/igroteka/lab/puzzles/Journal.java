package org.igroteka.lab.puzzles;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.igroteka.core.Game;
import org.igroteka.core.InputException;
import org.igroteka.core.spi.Puzzle;
import org.igroteka.lab.SafeFiles;

/**
 * The games examined so far. The first line identifies their file; each other has a game's number and, after a tab, the
 * puzzle that it gave, if any.
 */
record Journal(Path path) {
    /** Reads the file or creates it, and drops a last line that an interruption cut short. */
    Map<Integer, Optional<Puzzle>> resume(Game game, String source) throws IOException {
        String heading = "games " + source + "\n";
        String text = Files.exists(path) ? new String(Files.readAllBytes(path), StandardCharsets.UTF_8) : "";
        if (!text.startsWith(heading) && !heading.startsWith(text)) {
            throw new InputException(
                    "bad-journal", path + " belongs to other self-play games; name another --out, or delete it");
        }
        String whole = text.startsWith(heading) ? text.substring(0, text.lastIndexOf('\n') + 1) : heading;
        Map<Integer, Optional<Puzzle>> examined = new LinkedHashMap<>();
        List<String> lines = whole.lines().toList();
        for (int i = 1; i < lines.size(); i++) {
            String[] fields = lines.get(i).split("\t", 2);
            try {
                examined.put(
                        Integer.valueOf(fields[0]),
                        fields.length == 1 ? Optional.empty() : Optional.of(checked(fields[1], game)));
            } catch (IllegalArgumentException e) {
                throw new InputException(
                        "bad-journal",
                        path + ", line " + (i + 1) + ": not a line of a " + game.name()
                                + " journal; delete the file to start afresh");
            }
        }
        if (!whole.equals(text)) {
            SafeFiles.createParent(path);
            SafeFiles.replace(path, whole);
        }
        return examined;
    }

    private static Puzzle checked(String line, Game game) {
        Puzzle puzzle = Puzzle.fromLine(line);
        if (puzzle.start(game).outcome().isPresent()) {
            throw new IllegalArgumentException("the game is over");
        }
        return puzzle;
    }

    /** The lines of the puzzles that the journal holds. */
    List<String> puzzleLines() throws IOException {
        String text = Files.exists(path) ? new String(Files.readAllBytes(path), StandardCharsets.UTF_8) : "";
        return text.lines()
                .filter(line -> line.contains("\t"))
                .map(line -> line.substring(line.indexOf('\t') + 1))
                .toList();
    }

    void append(int game, Optional<Puzzle> found) throws IOException {
        String line = game + found.map(puzzle -> "\t" + puzzle.toLine()).orElse("");
        Files.writeString(path, line + "\n", StandardOpenOption.APPEND);
    }
}
