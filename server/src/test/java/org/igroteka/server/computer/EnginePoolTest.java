package org.igroteka.server.computer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.igroteka.core.Game;
import org.igroteka.core.engine.Engine;
import org.igroteka.core.engine.EngineOptions;
import org.igroteka.core.engine.Limits;
import org.igroteka.server.Fixtures;
import org.igroteka.server.base.Problem;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EnginePoolTest {
    private static final Game GAME = Fixtures.GAMES.game("vasarely");
    private static final int MIDDLE_LEVEL = 5;

    @AutoClose
    private final EnginePool pool = new EnginePool(new EngineSizes(1, 1, 1, 1), 1);

    private final List<String> served = new CopyOnWriteArrayList<>();

    private CompletableFuture<Boolean> offer(String client, EnginePool.Search<Boolean> search) {
        return pool.offer(client, GAME, MIDDLE_LEVEL, search).orElseThrow();
    }

    /** Keeps the one thread busy until the result is cancelled. */
    private CompletableFuture<Boolean> occupy() {
        AtomicBoolean started = new AtomicBoolean();
        CompletableFuture<Boolean> done = offer("occupier", (engine, cancelled) -> {
            started.set(true);
            Fixtures.eventually("the search is cancelled", cancelled);
            return true;
        });
        Fixtures.eventually("the search runs", started::get);
        return done;
    }

    @Test
    void aNewcomerWaitsForOneSearchOfACrowd() {
        CompletableFuture<Boolean> occupier = occupy();
        List<CompletableFuture<Boolean>> searches = Stream.of("crowd", "crowd", "crowd", "newcomer")
                .map(client -> offer(client, (engine, cancelled) -> served.add(client)))
                .toList();
        occupier.cancel(false);
        searches.forEach(CompletableFuture::join);
        assertThat(served).containsExactly("crowd", "newcomer", "crowd", "crowd");
    }

    @Test
    void aWeakLevelIsAnsweredWhileAStrongOneHoldsTheThread() {
        CompletableFuture<Boolean> occupier = occupy();
        assertThat(pool.offer("occupier", GAME, 1, (engine, cancelled) -> "reply")
                        .orElseThrow())
                .succeedsWithin(Fixtures.PATIENCE)
                .isEqualTo("reply");
        assertThat(occupier).isNotDone();
        occupier.cancel(false);
    }

    @Test
    void theTopLevelKeepsNoOtherLevelWaitingAndGivesWayToItsOwn() {
        AtomicBoolean started = new AtomicBoolean();
        CompletableFuture<String> thinker = pool.offer("thinker", GAME, Limits.MAX_LEVEL, (engine, shouldStop) -> {
                    started.set(true);
                    Fixtures.eventually("the search is told to stop", shouldStop);
                    return "best so far";
                })
                .orElseThrow();
        Fixtures.eventually("the search runs", started::get);
        for (int level = 1; level <= Limits.MAX_LEVEL; level++) {
            assertThat(thinker).isNotDone();
            assertThat(pool.offer("pupil", GAME, level, (engine, shouldStop) -> true)
                            .orElseThrow())
                    .succeedsWithin(Fixtures.PATIENCE);
        }
        assertThat(thinker).isCompletedWithValue("best so far");
    }

    @Test
    void onlyAsManySearchesEndEarlyAsWaitAndTheSoonerTheMoreWait() {
        long second = Duration.ofSeconds(1).toNanos();
        assertThat(new Crowd(4, () -> 4).asksToLeave(60 * second)).isFalse();
        Crowd oneWaits = new Crowd(4, () -> 5);
        assertThat(Stream.of(second / 2, second, second).map(oneWaits::asksToLeave))
                .containsExactly(false, true, false);
        assertThat(Stream.of(second / 20, second / 10).map(new Crowd(1, () -> 30)::asksToLeave))
                .containsExactly(false, true);
    }

    @Test
    void waitingIsBoundedAndACancelledSearchFreesItsRoom() {
        CompletableFuture<Boolean> occupier = occupy();
        List<CompletableFuture<Boolean>> greedy = fill("greedy");
        assertThat(greedy).hasSize(64);
        greedy.get(0).cancel(false);
        assertThat(fill("greedy")).hasSize(1);
        IntStream.range(0, 100).forEach(client -> fill("client " + client));
        assertThat(pool.waiting()).isEqualTo(1023);
        occupier.cancel(false);
    }

    private List<CompletableFuture<Boolean>> fill(String client) {
        return Stream.generate(() -> pool.offer(client, GAME, MIDDLE_LEVEL, (engine, cancelled) -> true))
                .takeWhile(Optional::isPresent)
                .map(Optional::get)
                .toList();
    }

    @Test
    void aClientThatHasUsedItsTimeIsToldWhenToReturn() {
        // One second a minute saves up five.
        CompletableFuture<Boolean> slow = offer("greedy", (engine, cancelled) -> {
            Fixtures.pause(Duration.ofMillis(5_500));
            return true;
        });
        // A search is charged for before the next begins.
        CompletableFuture.allOf(slow, offer("greedy", (engine, cancelled) -> true))
                .join();
        assertThatThrownBy(() -> pool.requireTimeLeft("greedy"))
                .isInstanceOfSatisfying(
                        Problem.class,
                        problem -> assertThat(problem.retryAfter()).isPresent());
        pool.requireTimeLeft("another");
    }

    @Test
    void aFailingSearchFailsAloneAndItsEngineIsReplaced() {
        List<Engine> used = new CopyOnWriteArrayList<>();
        CompletableFuture<Boolean> failing = offer("a", (engine, cancelled) -> {
            used.add(engine);
            throw new IllegalStateException("meant to fail");
        });
        offer("a", (engine, cancelled) -> used.add(engine)).join();
        assertThat(failing).isCompletedExceptionally();
        assertThat(used).hasSize(2).doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @ValueSource(ints = {160, 256, 4096})
    void eightThreadsEnginesTakeAQuarterOfTheHeapAtMost(int heapMiB) {
        long heap = (long) heapMiB << 20;
        List<? extends Game> games = Fixtures.GAMES.games();
        EngineSizes sizes = EngineSizes.fit(heap, 8, games.size());
        EngineOptions options = EngineOptions.defaults().withHashMiB(sizes.hashMiB());
        // The first engine of each game also loads what all of them share.
        games.forEach(game -> game.newEngine(options).close());
        var memory = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
        long before = memory.getCurrentThreadAllocatedBytes();
        games.forEach(game -> game.newEngine(options).close());
        long oneThread = memory.getCurrentThreadAllocatedBytes() - before;
        long extraMiB = (long) sizes.topHashMiB() - sizes.hashMiB();
        long largerTables = (extraMiB << 20) * sizes.topThreads() * games.size();
        assertThat(oneThread * (1 + sizes.middleThreads() + sizes.topThreads()) + largerTables)
                .isPositive()
                .isLessThanOrEqualTo(heap / 4);
    }
}
