package org.igroteka.core.engine;

import java.util.List;
import org.igroteka.core.Turn;

/** The play that an engine expects, at least one turn of it, and what it is worth. */
public record EngineLine(Score score, List<Turn> turns) {
    public EngineLine {
        turns = List.copyOf(turns);
    }
}
