package org.igroteka.core.spi;

import java.util.ArrayList;
import java.util.List;
import org.igroteka.core.Position;
import org.igroteka.core.Turn;

/** A line of play, with the position before each turn and the one after the last. */
public record Sequel(List<Turn> turns, List<Position> positions) {
    public static Sequel of(Position start, List<Turn> turns) {
        List<Position> positions = new ArrayList<>(List.of(start));
        for (Turn turn : turns) {
            positions.add(ForcedWins.after(positions.get(positions.size() - 1), turn));
        }
        return new Sequel(turns, positions);
    }

    public Position start() {
        return positions.get(0);
    }

    /** The position after the first turn, on which a reason is shown. */
    public Position shown() {
        return positions.get(1);
    }

    public Position end() {
        return positions.get(turns.size());
    }

    public Sequel first(int count) {
        return new Sequel(turns.subList(0, count), positions.subList(0, count + 1));
    }
}
