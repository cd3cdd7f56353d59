package org.igroteka.dao;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import org.igroteka.core.Action;
import org.igroteka.core.GameRecord;
import org.igroteka.core.Position;
import org.igroteka.core.Ruleset;
import org.igroteka.core.Side;
import org.igroteka.core.Turn;
import org.igroteka.testkit.TestData;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Agreement with the rules' own counts, and with the tables of a plain reference implementation. */
class DaoReferenceDataTest {
    private static final Ruleset DAO = Dao.game().ruleset("dao");

    @ParameterizedTest
    @CsvSource({"1, 8", "2, 320", "3, 14752", "4, 746240", "5, 6716160", "6, 447985152"})
    void countsFromTheStart(int depth, long lines) {
        assertThat(DAO.start().perft(depth)).isEqualTo(lines);
    }

    @Test
    void countsFromPlayedPositions() {
        assertThat(TestData.rows("dao/perft.tsv")).isNotEmpty().allSatisfy(row -> assertCount(DAO, row));
    }

    @Test
    void countsWithCrowdedGiantsUnderEachRuleset() {
        assertThat(TestData.rows("dao/edges.tsv"))
                .isNotEmpty()
                .allSatisfy(row -> assertCount(Dao.game().ruleset(row.get(0)), row.subList(1, row.size())));
    }

    private static void assertCount(Ruleset ruleset, List<String> row) {
        Position position = ruleset.parse(row.get(0));
        assertThat(position.text()).isEqualTo(row.get(0));
        assertThat(position.perft(Integer.parseInt(row.get(1)))).isEqualTo(Long.parseLong(row.get(2)));
    }

    @Test
    void listsTheSameActions() {
        assertThat(TestData.rows("dao/actions.tsv")).isNotEmpty().allSatisfy(row -> {
            Position position = DAO.parse(row.get(0));
            for (String action : words(row.get(1))) {
                position = position.play(action);
            }
            assertThat(position.legalActions().stream().map(Action::notation))
                    .containsExactlyInAnyOrderElementsOf(words(row.get(2)));
        });
    }

    @Test
    void replaysWholeGames() {
        assertThat(TestData.rows("dao/games.tsv")).isNotEmpty().allSatisfy(row -> {
            GameRecord game = GameRecord.from(DAO.start());
            List<String> turns = List.of(row.get(2).split(" ", -1));
            for (String turn : turns) {
                game = game.play(turn);
            }
            Side winner = row.get(0).equals("giants") ? Side.FIRST : Side.SECOND;
            assertThat(game.turns().stream().map(Turn::notation)).containsExactlyElementsOf(turns);
            assertThat(game.position().text()).isEqualTo(row.get(1));
            assertThat(game.outcome().orElseThrow().isWinFor(winner)).isTrue();
            assertThat(DAO.parse(row.get(1)).outcome()).isEqualTo(game.outcome());
        });
    }

    private static List<String> words(String text) {
        return Arrays.stream(text.split("[ ,]", -1))
                .filter(word -> !word.isEmpty())
                .toList();
    }
}
