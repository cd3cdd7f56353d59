package org.igroteka.search;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class SearchContextTest {
    private final SearchContext context = new SearchContext(new HashTable(1), new Claims());

    @Test
    void theEarlyNodesOfEverySearchNoticeTheDeadlineAtOnce() {
        context.begin(() -> context.nodes() >= 10_000, () -> false);
        visitUntilStopped();
        context.begin(() -> context.nodes() >= 130, () -> context.nodes() >= 130);

        assertThat(visitUntilStopped()).isEqualTo(132);
    }

    @Test
    void aSearchWithNoTimeStillLooksAtSomething() {
        context.begin(() -> true, () -> true);

        assertThat(visitUntilStopped()).isEqualTo(128);
    }

    @Test
    void otherLimitsAreAskedAtTheSameNodesEarlyAndLate() {
        context.begin(() -> context.nodes() >= 130, () -> false);
        assertThat(visitUntilStopped()).isEqualTo(256);

        context.begin(() -> context.nodes() >= 10_000, () -> false);
        assertThat(visitUntilStopped()).isEqualTo(10_112);
    }

    private long visitUntilStopped() {
        while (!context.stopped()) {
            context.visit();
        }
        return context.nodes();
    }
}
