package org.igroteka.core.engine;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.function.Consumer;
import org.igroteka.core.CommonError;
import org.igroteka.core.InputException;
import org.igroteka.core.Turn;
import org.jspecify.annotations.Nullable;

/**
 * How long and how well to search. The first limit reached ends the search. Each {@code with} method returns a copy,
 * and throws {@link InputException} for a value out of range.
 *
 * <pre>{@code
 * Limits.none().withMoveTime(Duration.ofSeconds(1)).withLines(3)
 * }</pre>
 */
public final class Limits {
    public static final int MAX_LEVEL = 8;
    public static final int MAX_LINES = 256;

    /**
     * The mover's clock, from which the engine chooses its own time.
     *
     * @param turnsToGo the turns until more time is added, or 0 if none will be
     */
    public record Clock(Duration remaining, Duration increment, int turnsToGo) {}

    private static final class Values {
        int depth;
        long nodes;
        int level;
        int lines = 1;

        @Nullable
        Long seed;

        @Nullable
        Duration moveTime;

        @Nullable
        Clock clock;

        List<Turn> candidates = List.of();
    }

    private final Values values;

    private Limits(Values values) {
        this.values = values;
    }

    /** Full strength and one line, until a listener stops the search or it can learn no more. */
    public static Limits none() {
        return new Limits(new Values());
    }

    /** Looks this many turns ahead, counting both sides'. */
    public Limits withDepth(int depth) {
        return with(next -> next.depth = within("depth", depth, 1, Integer.MAX_VALUE));
    }

    public Limits withNodes(long nodes) {
        if (nodes < 1) {
            throw new InputException(CommonError.OUT_OF_RANGE, "nodes must be at least 1, not " + nodes);
        }
        return with(next -> next.nodes = nodes);
    }

    public Limits withMoveTime(Duration moveTime) {
        if (moveTime.isNegative()) {
            throw new InputException(CommonError.OUT_OF_RANGE, "the time for a move must not be negative");
        }
        return with(next -> next.moveTime = moveTime);
    }

    public Limits withClock(Clock clock) {
        return with(next -> next.clock = clock);
    }

    /**
     * Plays at a level from 1 to 8. A level is a number of nodes, and below 8 a habit of misjudging. Level 8 is the full
     * engine, and its number of nodes applies only when no depth, nodes, time or clock is given.
     */
    public Limits withLevel(int level) {
        return with(next -> next.level = within("level", level, 1, MAX_LEVEL));
    }

    /** Finds this many best lines, each with another first turn. */
    public Limits withLines(int lines) {
        return with(next -> next.lines = within("lines", lines, 1, MAX_LINES));
    }

    /** Makes a level's misjudgements repeatable. Without a seed they differ from search to search. */
    public Limits withSeed(long seed) {
        return with(next -> next.seed = seed);
    }

    /** Chooses among these whole, legal turns only. An empty list allows all. */
    public Limits withCandidates(List<Turn> candidates) {
        return with(next -> next.candidates = List.copyOf(candidates));
    }

    public OptionalInt depth() {
        return values.depth == 0 ? OptionalInt.empty() : OptionalInt.of(values.depth);
    }

    public OptionalLong nodes() {
        return values.nodes == 0 ? OptionalLong.empty() : OptionalLong.of(values.nodes);
    }

    public Optional<Duration> moveTime() {
        return Optional.ofNullable(values.moveTime);
    }

    public Optional<Clock> clock() {
        return Optional.ofNullable(values.clock);
    }

    public OptionalInt level() {
        return values.level == 0 ? OptionalInt.empty() : OptionalInt.of(values.level);
    }

    public int lines() {
        return values.lines;
    }

    public OptionalLong seed() {
        return values.seed == null ? OptionalLong.empty() : OptionalLong.of(values.seed);
    }

    public List<Turn> candidates() {
        return values.candidates;
    }

    private Limits with(Consumer<Values> change) {
        Values next = new Values();
        next.depth = values.depth;
        next.nodes = values.nodes;
        next.level = values.level;
        next.lines = values.lines;
        next.seed = values.seed;
        next.moveTime = values.moveTime;
        next.clock = values.clock;
        next.candidates = values.candidates;
        change.accept(next);
        return new Limits(next);
    }

    static int within(String name, int value, int min, int max) {
        if (value < min || value > max) {
            String range = max == Integer.MAX_VALUE ? "at least " + min : "from " + min + " to " + max;
            throw new InputException(CommonError.OUT_OF_RANGE, name + " must be " + range + ", not " + value);
        }
        return value;
    }
}
