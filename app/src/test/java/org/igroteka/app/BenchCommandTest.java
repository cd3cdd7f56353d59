package org.igroteka.app;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BenchCommandTest {
    /** A change to how an engine plays changes its count, and comes with a match. Any other change must leave it. */
    @ParameterizedTest
    @CsvSource({"hive, 508843", "dao, 98516", "vasarely, 398921"})
    void eachEngineSearchesItsPinnedNumberOfNodes(String game, long nodes) {
        assertThat(BenchCommand.measure(Games.ALL.ruleset(game)).nodes()).isEqualTo(nodes);
    }
}
