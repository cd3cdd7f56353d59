package org.igroteka.protocols.engine;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.igroteka.core.GameRecord;
import org.igroteka.core.InputException;
import org.igroteka.core.Side;
import org.igroteka.core.Turn;
import org.igroteka.core.engine.Limits;
import org.igroteka.core.engine.Score;
import org.igroteka.core.spi.Quote;
import org.igroteka.protocols.UciDialect;
import org.igroteka.protocols.WholeTurns;

/** The limits in a {@code go} command. What makes no sense is reported and skipped, since the sender awaits a move. */
final class Go {
    private static final Set<String> COUNTS = Set.of("depth", "nodes", "mate", "movetime", "movestogo");
    private static final Set<String> FLAGS = Set.of("infinite", "ponder", "searchmoves");
    private static final int MAX_COUNT = 1_000_000;

    /** Pruning can hide a mate for a few plies past its length. */
    private static final int MATE_SLACK = 4;

    private final UciDialect dialect;
    private final Side mover;
    private final Map<String, Long> numbers = new HashMap<>();
    private final List<Turn> candidates = new ArrayList<>();
    private final List<String> skipped = new ArrayList<>();
    private boolean infinite;
    private boolean ponder;

    Go(Command command, UciDialect dialect, GameRecord game) {
        this.dialect = dialect;
        this.mover = game.position().toAct();
        while (command.hasNext()) {
            String word = command.next("a limit");
            switch (word) {
                case "infinite" -> infinite = true;
                case "ponder" -> ponder = true;
                case "searchmoves" ->
                    command.until(this::isKeyword).stream()
                            .distinct()
                            .forEach(move -> orSkip(() -> addCandidate(move, game)));
                default -> orSkip(() -> addNumber(word, command.until(this::isKeyword)));
            }
        }
    }

    private void orSkip(Runnable reading) {
        try {
            reading.run();
        } catch (InputException e) {
            skipped.add(String.valueOf(e.getMessage()));
        }
    }

    private void addNumber(String word, List<String> values) {
        if (!isKeyword(word)) {
            throw Command.refusal("go has no limit " + Quote.of(word));
        }
        if (values.isEmpty()) {
            throw Command.refusal("go needs a number for " + word);
        }
        if (values.size() > 1) {
            skipped.add("go has no limit " + Quote.of(values.get(1)));
        }
        // Some interfaces let a clock run below zero before they call the flag.
        long least = COUNTS.contains(word) ? 0 : Long.MIN_VALUE;
        numbers.put(word, Math.max(0, Command.parseNumber(word, values.get(0), least, Long.MAX_VALUE)));
    }

    private void addCandidate(String move, GameRecord game) {
        candidates.add(
                WholeTurns.play(GameRecord.from(game.position()), move).turns().get(0));
    }

    /** Why each part that was left out made no sense. */
    List<String> skipped() {
        return skipped;
    }

    private boolean isKeyword(String word) {
        return COUNTS.contains(word)
                || FLAGS.contains(word)
                || isClockWord(word, mover)
                || isClockWord(word, mover.opponent());
    }

    private boolean isClockWord(String word, Side side) {
        return word.equals(dialect.time(side)) || word.equals(dialect.increment(side));
    }

    boolean isPonder() {
        return ponder;
    }

    boolean isInfinite() {
        return infinite;
    }

    /** Whether this is the mate that was asked for. */
    boolean isSatisfiedBy(Score score) {
        return numbers.containsKey("mate") && score instanceof Score.ForcedWin win && win.turns() <= count("mate");
    }

    /** Adds every limit but those of time. */
    Limits untimed(Limits base) {
        Limits limits = base.withCandidates(candidates);
        if (numbers.containsKey("depth")) {
            limits = limits.withDepth(count("depth"));
        } else if (numbers.containsKey("mate")) {
            limits = limits.withDepth(2 * count("mate") + MATE_SLACK);
        }
        return numbers.containsKey("nodes") ? limits.withNodes(Math.max(1, value("nodes"))) : limits;
    }

    /** Adds every limit, less the time already spent on this command and, from a clock, the overhead. */
    Limits timed(Limits base, Duration spent, Duration overhead) {
        Limits limits = untimed(base);
        if (numbers.containsKey("movetime")) {
            limits = limits.withMoveTime(timeLeft("movetime", spent));
        }
        if (numbers.containsKey(dialect.time(mover)) || numbers.containsKey(dialect.time(mover.opponent()))) {
            limits = limits.withClock(new Limits.Clock(
                    timeLeft(dialect.time(mover), spent.plus(overhead)),
                    timeLeft(dialect.increment(mover), overhead),
                    (int) Math.min(value("movestogo"), MAX_COUNT)));
        }
        return limits;
    }

    private Duration timeLeft(String word, Duration spent) {
        return EngineHost.timeLeft(Duration.ofMillis(value(word)), spent);
    }

    private int count(String word) {
        return (int) Math.max(1, Math.min(value(word), MAX_COUNT));
    }

    private long value(String word) {
        return numbers.getOrDefault(word, 0L);
    }
}
