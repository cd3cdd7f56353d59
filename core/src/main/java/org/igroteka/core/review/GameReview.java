package org.igroteka.core.review;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletionService;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.igroteka.core.GameRecord;
import org.igroteka.core.Turn;
import org.igroteka.core.engine.Score;
import org.igroteka.core.record.AnnotatedGame;
import org.igroteka.core.record.AnnotatedTurn;
import org.igroteka.core.record.Line;
import org.igroteka.core.spi.Catalogue;

/** Reviews one game on the JVM, with a thread for each reviewer. A page shares the same steps out among its Workers. */
public final class GameReview {
    private final Catalogue catalogue;
    private final AnnotatedGame original;
    private final List<AnnotatedTurn> turns;
    private final List<GameRecord> moments = new ArrayList<>();
    private final Map<Integer, Finding> findings = new HashMap<>();
    private final Set<Integer> searching = new HashSet<>();

    /** A job runs on a reviewer's thread, and gives what is then to be done with its result on the caller's. */
    private final Deque<Function<Reviewer, Runnable>> annotations = new ArrayDeque<>();

    private int unsettled;
    private int done;
    private Score afterUnsettled = new Score.Estimate(0);

    public GameReview(Catalogue catalogue, AnnotatedGame original) {
        this.catalogue = catalogue;
        this.original = original;
        this.turns = new ArrayList<>(original.mainLine().turns());
        this.unsettled = turns.size();
        moments.add(GameRecord.from(original.start()));
        for (AnnotatedTurn turn : turns) {
            moments.add(
                    moments.get(moments.size() - 1).playLeniently(turn.turn().notation()));
        }
    }

    /** Keeps the verdicts with which the game already ends, if they are deep enough. */
    public GameReview resumed(boolean deep) {
        int first = turns.size();
        while (first > 0
                && ReviewNote.of(turns.get(first - 1))
                        .filter(note -> note.deep() || !deep)
                        .isPresent()) {
            first--;
        }
        // A note holds the score after its turn. The one before it is found by judging that turn again.
        Score known = first < turns.size()
                ? ReviewNote.of(turns.get(first)).orElseThrow().evaluation()
                : null;
        if (first == 0) {
            unsettled = 0;
        } else if (known != null) {
            unsettled = first + 1;
            afterUnsettled = known;
        }
        done = turns.size() - unsettled;
        return this;
    }

    /** The game with a verdict on each turn of its main line. The listener is told how many turns are done. */
    public AnnotatedGame run(List<Reviewer> reviewers, IntConsumer onProgress) {
        if (unsettled > 0 && unsettled == turns.size()) {
            afterUnsettled = reviewers.get(0).evaluateEnd(moments.get(unsettled));
        }
        ExecutorService threads = Executors.newFixedThreadPool(reviewers.size());
        try {
            work(new ExecutorCompletionService<>(threads), new ArrayDeque<>(reviewers), onProgress);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        } catch (ExecutionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e);
        } finally {
            threads.shutdownNow();
        }
        Line line = new Line(original.mainLine().comment(), Slides.mark(catalogue, original.start(), turns));
        return new AnnotatedGame(original.tags(), original.start(), line, original.outcome());
    }

    private void work(CompletionService<Runnable> running, Deque<Reviewer> idle, IntConsumer onProgress)
            throws InterruptedException, ExecutionException {
        while (done < turns.size()) {
            Deque<Integer> wanted = settle();
            while (!idle.isEmpty() && !(annotations.isEmpty() && wanted.isEmpty())) {
                Function<Reviewer, Runnable> job =
                        annotations.isEmpty() ? examination(wanted.remove()) : annotations.remove();
                Reviewer reviewer = idle.remove();
                var unused = running.submit(() -> {
                    Runnable keep = job.apply(reviewer);
                    return () -> {
                        keep.run();
                        idle.add(reviewer);
                    };
                });
            }
            running.take().get().run();
            onProgress.accept(done);
        }
    }

    /** Queues the turns that can be judged by now, and gives those that need a search which has not begun. */
    private Deque<Integer> settle() {
        int from = Math.max(0, unsettled - Hindsight.WINDOW);
        List<Hindsight.Entry> entries = IntStream.range(from, unsettled)
                .mapToObj(at -> new Hindsight.Entry(
                        moments.get(at).position().toAct(),
                        !moments.get(at + 1).position().isTurnStart(),
                        findings.get(at)))
                .toList();
        Hindsight.Pass pass =
                new Hindsight(catalogue.scoreScale(original.start().game())).pass(entries, afterUnsettled);
        for (Hindsight.Judgement judgement : pass.settled()) {
            annotations.add(annotation(--unsettled, judgement));
            afterUnsettled = judgement.before();
        }
        return new ArrayDeque<>(pass.wanted().stream()
                .map(place -> from + place)
                .filter(at -> !searching.contains(at))
                .toList());
    }

    private Function<Reviewer, Runnable> examination(int at) {
        searching.add(at);
        Finding known = findings.get(at);
        Turn played = turns.get(at).turn();
        return reviewer -> {
            Finding found = reviewer.examine(moments.get(at), played, known);
            return () -> {
                findings.put(at, found);
                searching.remove(at);
            };
        };
    }

    private Function<Reviewer, Runnable> annotation(int at, Hindsight.Judgement judgement) {
        Finding finding = Objects.requireNonNull(findings.get(at));
        AnnotatedTurn turn = turns.get(at);
        Turn answer = at + 1 < turns.size() ? turns.get(at + 1).turn() : null;
        return reviewer -> {
            AnnotatedTurn judged = reviewer.annotate(moments.get(at), turn, answer, finding, judgement);
            return () -> {
                turns.set(at, judged);
                done++;
            };
        };
    }
}
