package org.igroteka.search.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.charset.StandardCharsets;
import org.junit.jupiter.api.Test;

class WeightsTest {
    private final Weights weights =
            new Weights("tempo 7 # 1 is little\nrank\n   10  -20\n  300    4\n".getBytes(StandardCharsets.UTF_8));

    @Test
    void findsEachTableAndChecksItsSize() {
        assertThat(weights.values()).containsExactly(7, 10, -20, 300, 4);
        assertThat(weights.offset("rank", 4)).isEqualTo(1);
        assertThatThrownBy(() -> weights.offset("rank", 5)).hasMessage("the weights need 5 numbers for rank, not 4");
    }

    @Test
    void rewritingKeepsCommentsAndColumns() {
        assertThat(weights.textWith(new int[] {12, -100, 2, 3, -44}))
                .isEqualTo("tempo 12 # 1 is little\nrank\n -100    2\n    3  -44\n");
    }
}
