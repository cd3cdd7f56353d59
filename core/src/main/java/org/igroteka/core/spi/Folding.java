package org.igroteka.core.spi;

import java.util.function.Function;
import java.util.stream.Stream;
import org.igroteka.core.Action;
import org.igroteka.core.Position;
import org.igroteka.core.Turn;

/**
 * Tells which positions are one position to a player, as a turned or mirrored one is. Archives and books store its keys
 * and its spelling of turns, so neither may ever change.
 */
@FunctionalInterface
public interface Folding {
    /** Folds a position that stands between two turns. */
    Folded fold(Position position);

    /** One position, and the way between its own orientation and the standard one of all that share its key. */
    interface Folded {
        long key();

        /** A legal turn as it is in the standard orientation: a word without spaces. */
        String write(Turn turn, Position after);

        /**
         * The turn of this position that such a word stands for.
         *
         * @throws org.igroteka.core.InputException if the turn is not legal here. Playing it may be what finds that.
         */
        Turn read(String word);
    }

    /** For a game with no symmetries and no spaces in its turns: positions are one if they have the same text. */
    static Folding byText(Function<Position, String> text) {
        return position -> new Unturned(StableHash.of(text.apply(position)));
    }

    /** A position that has one orientation only. */
    record Unturned(long key) implements Folded {
        @Override
        public String write(Turn turn, Position after) {
            return turn.notation();
        }

        @Override
        public Turn read(String word) {
            return new Turn(Stream.of(word.split(",")).map(Action::new).toList());
        }
    }
}
