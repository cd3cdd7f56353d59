package org.igroteka.core.spi;

import java.util.Locale;
import org.igroteka.core.Action;
import org.igroteka.core.Position;

/** An idea by which players choose a game's puzzles. Each game has an enum of them. */
public interface PuzzleTheme {
    /** The enum constant's name. */
    String name();

    /** Whether a solution that begins with this legal action shows the idea. */
    boolean fits(Puzzle.Aim aim, Position position, Action action);

    /** The name in kebab case, as files and addresses spell it. */
    default String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
