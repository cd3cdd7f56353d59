package org.igroteka.lab.match;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.igroteka.core.Side;
import org.igroteka.core.spi.Presenter;

/** What a match says of itself. */
record Report(Terms terms, Schedule schedule, Scoreboard scoreboard, Presenter presenter) {
    String title() {
        return name(0) + " vs " + name(1) + ": " + terms.ruleset().id() + ", " + terms.describeLimits() + ", seed "
                + terms.openings().seed();
    }

    String progress(GameResult result) {
        String game = format(
                "[%d/%d] game %d: %s - %s %s (%s)",
                scoreboard.games(),
                schedule.games(),
                result.game() + 1,
                terms.nameAt(result.game(), Side.FIRST),
                terms.nameAt(result.game(), Side.SECOND),
                result.score(),
                result.outcome().reason());
        return format(
                        "%s | +%d =%d -%d | Elo %s",
                        game, scoreboard.wins(), scoreboard.draws(), scoreboard.losses(), elo())
                + schedule.sprt()
                        .map(sprt -> format(" | LLR %.2f", sprt.logLikelihoodRatio(scoreboard.pairs())))
                        .orElse("")
                + result.fault().map(fault -> "\n  " + fault).orElse("");
    }

    List<String> summary() {
        List<String> lines = new ArrayList<>(List.of(title(), "Games: " + scoreboard.games()));
        if (scoreboard.games() == 0) {
            return lines;
        }
        lines.add(format(
                "Score of %s: wins %d, draws %d, losses %d (%.1f%%)",
                name(0), scoreboard.wins(), scoreboard.draws(), scoreboard.losses(), 100 * scoreboard.score()));
        lines.add("Elo: " + elo() + " (95% interval)");
        lines.add("Pairs scoring 0, 0.5, 1, 1.5, 2: " + scoreboard.pairs());
        lines.add("Wins by side: " + winsOf(Side.FIRST) + ", " + winsOf(Side.SECOND));
        lines.add(scoreboard.endings().entrySet().stream()
                .map(ending -> ending.getKey() + " " + ending.getValue())
                .collect(Collectors.joining(", ", "Endings: ", "")));
        if (scoreboard.forfeitsOf(0) + scoreboard.forfeitsOf(1) > 0) {
            lines.add(format(
                    "Forfeits: %s %d, %s %d", name(0), scoreboard.forfeitsOf(0), name(1), scoreboard.forfeitsOf(1)));
        }
        schedule.sprt().map(this::verdict).ifPresent(lines::add);
        return lines;
    }

    String thinking(ThinkingTimes times) {
        return format(
                "Seconds a move in this run: %s %.3f, %s %.3f",
                name(0), times.secondsPerMove(0), name(1), times.secondsPerMove(1));
    }

    private String verdict(Sprt sprt) {
        double ratio = sprt.logLikelihoodRatio(scoreboard.pairs());
        String accepted = ratio > 0 ? "H1 accepted" : "H0 accepted";
        return format(
                "SPRT (H0 %.1f, H1 %.1f Elo): LLR %.2f [%.2f, %.2f], %s",
                sprt.elo0(),
                sprt.elo1(),
                ratio,
                -Sprt.BOUND,
                Sprt.BOUND,
                sprt.isDecided(scoreboard.pairs()) ? accepted : "undecided");
    }

    private Elo elo() {
        return Elo.of(scoreboard.score(), scoreboard.pairs());
    }

    private String winsOf(Side side) {
        return presenter.sideName(side) + " " + scoreboard.winsOf(side);
    }

    private String name(int entrant) {
        return terms.entrants().get(entrant).name();
    }

    @SuppressWarnings("AnnotateFormatMethod") // The annotation's library is not on our class path.
    private static String format(String pattern, Object... values) {
        return String.format(Locale.ROOT, pattern, values);
    }
}
