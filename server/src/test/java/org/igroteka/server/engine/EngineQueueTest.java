package org.igroteka.server.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.igroteka.core.InputException;
import org.igroteka.server.Fixtures;
import org.igroteka.server.base.Problem;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class EngineQueueTest {
    @AutoClose
    private final EngineQueue queue = new EngineQueue(1, 1);

    /** Keeps the one thread busy until the result is cancelled. */
    private CompletableFuture<Void> occupy() {
        AtomicBoolean started = new AtomicBoolean();
        CompletableFuture<Void> done = queue.submit("occupier", bench -> {
            started.set(true);
            Fixtures.eventually("the job is cancelled", bench::isCancelled);
            return false;
        });
        Fixtures.eventually("the job runs", started::get);
        return done;
    }

    @Test
    void aNewcomerWaitsForOneStepOfACrowd() {
        CompletableFuture<Void> occupier = occupy();
        List<String> served = new CopyOnWriteArrayList<>();
        List<CompletableFuture<Boolean>> jobs = Stream.of("crowd", "crowd", "crowd", "newcomer")
                .map(client -> queue.compute(client, bench -> served.add(client)))
                .toList();
        occupier.cancel(false);
        jobs.forEach(CompletableFuture::join);
        assertThat(served).containsExactly("crowd", "newcomer", "crowd", "crowd");
    }

    @Test
    void anEndlessJobGivesWayBetweenItsSteps() {
        CompletableFuture<Void> endless = queue.submit("analyst", bench -> {
            Fixtures.eventually("another job waits", () -> bench.isWanted() || bench.isCancelled());
            return true;
        });
        assertThat(queue.compute("analyst", bench -> "served").join()).isEqualTo("served");
        assertThat(endless).isNotDone();
    }

    @Test
    void waitingIsBoundedAndACancelledJobFreesItsRoom() {
        CompletableFuture<Void> occupier = occupy();
        List<CompletableFuture<Void>> greedy = fill("greedy");
        assertThat(greedy).hasSize(64);
        assertThatThrownBy(() -> queue.submit("greedy", bench -> false)).hasMessageContaining("too much to do");
        greedy.get(0).cancel(false);
        assertThat(fill("greedy")).hasSize(1);
        IntStream.range(0, 100).forEach(client -> fill("client " + client));
        assertThat(queue.waiting()).isEqualTo(1023);
        occupier.cancel(false);
    }

    private List<CompletableFuture<Void>> fill(String client) {
        return Stream.generate(() -> queue.offer(client, bench -> false))
                .takeWhile(Optional::isPresent)
                .map(Optional::get)
                .toList();
    }

    @Test
    void aClientThatHasUsedItsTimeIsToldWhenToReturn() {
        // One second a minute saves up five.
        queue.compute("greedy", bench -> {
                    Fixtures.pause(Duration.ofMillis(5_500));
                    return true;
                })
                .join();
        assertThatThrownBy(() -> queue.requireTimeLeft("greedy"))
                .isInstanceOfSatisfying(
                        Problem.class,
                        problem -> assertThat(problem.retryAfter()).isPresent());
        queue.requireTimeLeft("another");
    }

    @Test
    void aFailingJobFailsAlone() {
        CompletableFuture<Void> failing = queue.submit("a", bench -> {
            throw new InputException("game-over", "the game is over");
        });
        assertThatThrownBy(failing::join).hasCauseInstanceOf(InputException.class);
        assertThat(queue.compute("a", bench -> 1).join()).isOne();
    }
}
