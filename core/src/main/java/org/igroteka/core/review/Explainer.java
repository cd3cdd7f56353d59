package org.igroteka.core.review;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.igroteka.core.GameRecord;
import org.igroteka.core.Outcome;
import org.igroteka.core.Turn;
import org.igroteka.core.engine.EngineLine;
import org.igroteka.core.engine.Score;
import org.igroteka.core.spi.Catalogue;
import org.igroteka.core.spi.Cause;
import org.igroteka.core.spi.Cause.Kind;
import org.igroteka.core.spi.ForcedWins;
import org.igroteka.core.spi.Prover;
import org.igroteka.core.spi.ScoreScale;
import org.igroteka.core.spi.Sequel;
import org.jspecify.annotations.Nullable;

/** Finds the two lines that show why a turn was bad, and the cause that tells them apart. */
final class Explainer {
    private static final int FEWEST_TURNS = 4;
    private static final int MOST_TURNS = 8;
    private static final int LONGEST_WIN = 7;
    private static final long PROOF_NODES = 150_000;

    /** An engine may be sure of a win that it has not proved. Beyond these chances the prover is asked for a short one. */
    private static final double ALL_BUT_WON = 0.99;

    private static final int SHORT_WIN = 2;

    /** A turn that came out this much worse than its search foresaw was refuted by a reply that the search missed. */
    private static final double UNFORESEEN = 0.06;

    private final Catalogue catalogue;
    private final Examiner searches;
    private final GameRecord before;
    private final Turn played;
    private final GameRecord after;
    private final ScoreScale scale;

    Explainer(Catalogue catalogue, Examiner searches, GameRecord before, Turn played) {
        this.catalogue = catalogue;
        this.searches = searches;
        this.before = before;
        this.played = played;
        this.after = before.playLeniently(played.notation());
        this.scale = catalogue.scoreScale(before.position().game());
    }

    /**
     * Explains a turn that has been through every stage.
     *
     * @param cameOfIt the mover's score after the turn, in hindsight
     * @param answer the opponent's next turn in the game
     */
    Fault explain(Severity severity, Finding finding, Score cameOfIt, @Nullable Turn answer) {
        EngineLine instead = Objects.requireNonNull(finding.trial());
        List<Turn> better = shown(before, instead.turns(), FEWEST_TURNS, MOST_TURNS);
        Optional<Outcome> end = after.outcome();
        if (end.isPresent()
                && (answer == null || after.position().legalActions().isEmpty())) {
            Kind kind = end.get() instanceof Outcome.Draw ? Kind.ALLOWS_DRAW : Kind.LOSES_AT_ONCE;
            return new Fault(severity, better, List.of(), Cause.at(kind));
        }
        EngineLine reply = reply(Objects.requireNonNull(finding.duel()).played(), cameOfIt, answer);
        Optional<List<Turn>> lost = win(after, reply);
        if (lost.isPresent()) {
            return new Fault(severity, better, lost.get(), winIn(Kind.ALLOWS_WIN, lost.get()));
        }
        List<Turn> punishment = shown(after, reply.turns(), FEWEST_TURNS - 1, MOST_TURNS - 1);
        return win(before, instead)
                .filter(line -> !EngineLines.isSame(before, line.get(0), played))
                .map(line -> new Fault(severity, line, punishment, winIn(Kind.MISSES_WIN, line)))
                .orElseGet(() -> new Fault(severity, better, punishment, cause(punishment, better)));
    }

    /** The opponent's best play, and its score for the opponent. */
    private EngineLine reply(EngineLine foreseen, Score cameOfIt, @Nullable Turn answer) {
        List<Turn> turns = foreseen.turns();
        boolean wasForeseen = scale.winningChance(foreseen.score()) - scale.winningChance(cameOfIt) < UNFORESEEN
                && (Evaluations.isForced(foreseen.score()) || !Evaluations.isForced(cameOfIt));
        if (wasForeseen && turns.size() > 1) {
            return new EngineLine(Evaluations.reversed(foreseen.score()), turns.subList(1, turns.size()));
        }
        EngineLine best = searches.closer().best(after);
        if (answer == null || best.score() instanceof Score.ForcedWin || EngineLines.begins(after, best, answer)) {
            return best;
        }
        List<EngineLine> both = searches.closer().compare(after, best.turns().get(0), answer);
        return scale.winningChance(both.get(1).score())
                        > scale.winningChance(both.get(0).score())
                ? both.get(1)
                : best;
    }

    /** A line, cut or played on to a length that shows its point. */
    private List<Turn> shown(GameRecord from, List<Turn> line, int fewest, int most) {
        List<Turn> turns = new ArrayList<>();
        GameRecord game = from;
        List<Turn> rest = line;
        while (turns.size() < (rest.isEmpty() ? fewest : most)) {
            rest = rest.isEmpty() ? searches.first().best(game).turns() : rest;
            turns.add(rest.get(0));
            game = game.playLeniently(rest.get(0).notation());
            rest = rest.subList(1, rest.size());
            if (game.outcome().isPresent()) {
                break;
            }
        }
        return turns;
    }

    /** The win of the side to act, played to its end: the prover's, or the engine's where the prover gives up. */
    private Optional<List<Turn>> win(GameRecord from, EngineLine line) {
        if (scale.winningChance(line.score()) < ALL_BUT_WON) {
            return Optional.empty();
        }
        int most = line.score() instanceof Score.ForcedWin win ? Math.max(1, win.turns()) : SHORT_WIN;
        try {
            ForcedWins wins =
                    new ForcedWins(catalogue.provers(from.position().game()).create(PROOF_NODES));
            return wins.length(from.position(), most).stream()
                    .mapToObj(turns -> wins.line(from.position(), turns))
                    .findFirst();
        } catch (Prover.GaveUp e) {
            return Evaluations.isForced(line.score()) && most <= LONGEST_WIN
                    ? playedOut(from, line.turns(), most)
                    : Optional.empty();
        }
    }

    private Optional<List<Turn>> playedOut(GameRecord from, List<Turn> line, int winsIn) {
        List<Turn> turns = shown(from, line, 2 * winsIn - 1, 2 * winsIn);
        return EngineLines.after(from, turns)
                .outcome()
                .filter(end -> end.isWinFor(from.position().toAct()))
                .map(end -> turns);
    }

    private static Cause winIn(Kind kind, List<Turn> line) {
        return Cause.win(kind, (line.size() + 1) / 2);
    }

    private Cause cause(List<Turn> punishment, List<Turn> better) {
        if (EngineLines.after(after, punishment).outcome().orElse(null) instanceof Outcome.Draw
                && EngineLines.after(before, better).outcome().isEmpty()) {
            return Cause.at(Kind.ALLOWS_DRAW).after((punishment.size() + 1) / 2);
        }
        List<Turn> line = new ArrayList<>(List.of(played));
        line.addAll(punishment);
        return new Reasons(catalogue, Sequel.of(before.position(), line), Sequel.of(before.position(), better))
                .weightiest();
    }
}
