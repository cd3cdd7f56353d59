package org.igroteka.play.tournaments.pairing;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;

/**
 * Shows that some rounds can still be paired, by pairing them all at random. Each step depends only on the field and
 * the seed. So a seed that gets through n rounds also gets through the n - 1 that follow its own first round, and
 * what has been found once is found again in the next round without being stored.
 */
record Lookahead(int rounds, boolean keepSides) {
    private static final int SEEDS = 200;

    /** A round after which the rest can be paired too, if one is found. */
    Optional<List<Pair>> firstRound(Field field) {
        for (int seed = 0; seed < SEEDS; seed++) {
            Optional<List<Pair>> first = round(field, seed);
            if (first.isEmpty() || getsThrough(field.after(first.get()), rounds - 1, seed)) {
                return first;
            }
        }
        return Optional.empty();
    }

    /** Whether the rest can be paired after this round. */
    boolean allows(Field field, List<Pair> round) {
        return rounds == 1
                || new Lookahead(rounds - 1, keepSides)
                        .firstRound(field.after(round))
                        .isPresent();
    }

    private boolean getsThrough(Field field, int left, int seed) {
        return left == 0
                || round(field, seed)
                        .filter(round -> getsThrough(field.after(round), left - 1, seed))
                        .isPresent();
    }

    private Optional<List<Pair>> round(Field field, int seed) {
        List<Pair> allowed = field.allowed(keepSides);
        Collections.shuffle(allowed, new Random(seed));
        return Matchings.anyOfAll(field.size(), allowed);
    }
}
