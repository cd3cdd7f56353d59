package org.igroteka.dao.engine;

import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.igroteka.core.GameRecord;
import org.igroteka.dao.rules.DaoPosition;

/** Spots draws by repetition. A position that recurs within the search counts, since play could repeat it again. */
final class Repetitions {
    private static final int PLIES_IN_A_ROUND = 2;

    private final long[] path = new long[TreeSearch.MAX_PLY + 1];
    private long[] seenTwice = {};

    void setUp(GameRecord game) {
        seenTwice = history(game)
                .filter(earlier -> earlier.occurrences() > 1)
                .mapToLong(Repetitions::hash)
                .toArray();
        path[0] = hash(game);
    }

    /** The hashes of a game's positions with the same side to act as after the present turn. */
    static Set<Long> afterOwnTurns(GameRecord game) {
        return history(game)
                .filter(earlier -> earlier.position().toAct() != game.position().toAct()
                        && earlier.position().isTurnStart())
                .map(Repetitions::hash)
                .collect(Collectors.toSet());
    }

    private static Stream<GameRecord> history(GameRecord game) {
        return Stream.iterate(game, Objects::nonNull, later -> later.previous().orElse(null));
    }

    private static long hash(GameRecord game) {
        return DaoPosition.boardOf(game.position()).hash();
    }

    /** Notes the position at a ply, and says whether it is drawn. */
    boolean enter(int ply, long hash) {
        path[ply] = hash;
        for (int earlier = ply - PLIES_IN_A_ROUND; earlier >= 0; earlier -= PLIES_IN_A_ROUND) {
            if (path[earlier] == hash) {
                return true;
            }
        }
        for (long twice : seenTwice) {
            if (twice == hash) {
                return true;
            }
        }
        return false;
    }
}
