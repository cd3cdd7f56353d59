package org.igroteka.vasarely;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.igroteka.core.Position;
import org.igroteka.testkit.TestData;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Every count here is Fairy-Stockfish's. */
class PerftTest {
    @ParameterizedTest
    @CsvSource({"1, 24", "2, 576", "3, 15564", "4, 419605", "5, 12585182", "6, 376144814"})
    void countsFromTheStart(int depth, long lines) {
        assertThat(Vasarely.game().start().perft(depth)).isEqualTo(lines);
    }

    @ParameterizedTest
    @ValueSource(strings = {"vasarely/perft.tsv", "vasarely/edges.tsv"})
    void agreesWithEveryReferenceRow(String table) {
        List<List<String>> rows = TestData.rows(table);
        assertThat(rows).isNotEmpty().allSatisfy(row -> {
            Position position = Vasarely.game().ruleset(row.get(0)).parse(row.get(1));
            assertThat(position.perft(Integer.parseInt(row.get(2)))).isEqualTo(Long.parseLong(row.get(3)));
        });
    }
}
