package org.igroteka.search;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class HashTableTest {
    private static final long KEY = 0x1234_5678_9abc_def0L;
    private static final long SAME_BUCKET = 1L << 40;

    private final HashTable table = new HashTable(1);

    @Test
    void keepsEveryFieldAtItsExtremes() {
        int move = (1 << HashTable.MOVE_BITS) - 1;
        table.store(KEY, move, -20_000, -19_999, -3, HashTable.UPPER, 5);
        long entry = table.probe(KEY);
        assertThat(HashTable.move(entry)).isEqualTo(move);
        assertThat(HashTable.score(entry, 9)).isEqualTo(-20_000);
        assertThat(HashTable.evaluation(entry)).isEqualTo(-19_999);
        assertThat(HashTable.depth(entry)).isEqualTo(-3);
        assertThat(HashTable.bound(entry)).isEqualTo(HashTable.UPPER);
        assertThat(table.probe(KEY + SAME_BUCKET)).isEqualTo(HashTable.MISS);
    }

    @Test
    void aForcedResultKeepsItsDistanceFromTheNode() {
        table.store(KEY, 1, Scores.winAt(7), 0, 4, HashTable.EXACT, 4);
        assertThat(HashTable.score(table.probe(KEY), 2)).isEqualTo(Scores.winAt(5));
        table.store(KEY, 1, Scores.lossAt(7), 0, 4, HashTable.EXACT, 4);
        assertThat(HashTable.score(table.probe(KEY), 10)).isEqualTo(Scores.lossAt(13));
    }

    @Test
    void aResultWithNoMoveKeepsTheKnownOne() {
        table.store(KEY, 77, 10, 0, 4, HashTable.LOWER, 0);
        table.store(KEY, 0, 5, 0, 5, HashTable.UPPER, 0);
        assertThat(HashTable.move(table.probe(KEY))).isEqualTo(77);
    }

    @Test
    void aFullBucketDropsItsShallowestEntry() {
        table.store(KEY, 1, 0, 0, 9, HashTable.EXACT, 0);
        table.store(KEY + SAME_BUCKET, 2, 0, 0, 2, HashTable.EXACT, 0);
        table.store(KEY + 2 * SAME_BUCKET, 3, 0, 0, 1, HashTable.EXACT, 0);
        assertThat(HashTable.move(table.probe(KEY))).isEqualTo(1);
        assertThat(table.probe(KEY + SAME_BUCKET)).isEqualTo(HashTable.MISS);
        assertThat(HashTable.move(table.probe(KEY + 2 * SAME_BUCKET))).isEqualTo(3);
    }
}
