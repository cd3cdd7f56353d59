package org.igroteka.hive;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.igroteka.core.Position;
import org.igroteka.core.Ruleset;
import org.igroteka.testkit.TestData;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Agreement with other programs: Mzinga's published counts, and nokamute's tables. */
class HiveReferenceTest {
    private static final Ruleset UHP = Hive.game().ruleset("hive:tournament");

    @ParameterizedTest(name = "{0}")
    @CsvSource({
        "Base, 4 96 1440 21600 516240 12219480 181641900",
        "Base+M, 5 150 2610 45414 1252800 34233432",
        "Base+L, 5 150 2610 45414 1252800 34233672",
        "Base+P, 5 150 2610 45414 1255932 34395984",
        "Base+ML, 6 216 4320 86400 2725920 85201200",
        "Base+MP, 6 216 4320 86400 2730888 85492248",
        "Base+LP, 6 216 4320 86400 2730240 85457136",
        "Base+MLP, 7 294 6678 151686 5427108 192353904"
    })
    void countsThePublishedLinesFromTheStart(String gameType, String counts) {
        Position start = UHP.parse(gameType);
        int depth = 0;
        for (String count : counts.split(" ", -1)) {
            assertThat(start.perft(++depth)).as("depth " + depth).isEqualTo(Long.parseLong(count));
        }
    }

    @Test
    void listsTheMovesOfEveryReferenceGame() {
        List<List<String>> rows = TestData.rows("hive/moves.tsv");
        assertThat(rows).isNotEmpty();
        for (List<String> row : rows) {
            Position position = UHP.parse(row.get(0));
            Stream<String> moves = Stream.of(row.get(1).split(";", -1)).filter(move -> !move.isEmpty());
            assertThat(position.legalActions())
                    .as(row.get(0))
                    .containsExactlyInAnyOrderElementsOf(
                            moves.map(position::parseAction).toList());
        }
    }

    @Test
    void countsTheLinesOfEveryReferenceGame() {
        List<List<String>> rows = TestData.rows("hive/perft.tsv");
        assertThat(rows).isNotEmpty();
        for (List<String> row : rows) {
            assertThat(UHP.parse(row.get(0)).perft(Integer.parseInt(row.get(1))))
                    .as("%s at depth %s", row.get(0), row.get(1))
                    .isEqualTo(Long.parseLong(row.get(2)));
        }
    }
}
