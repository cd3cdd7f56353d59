package org.igroteka.core.review;

import java.util.List;
import java.util.Optional;
import org.igroteka.core.Game;
import org.igroteka.core.Position;
import org.igroteka.core.engine.EngineLine;
import org.igroteka.core.engine.Score;
import org.igroteka.core.review.Cause.Kind;
import org.igroteka.core.spi.Catalogue;
import org.igroteka.core.spi.ForcedWins;
import org.igroteka.core.spi.Presenter;
import org.igroteka.core.spi.Prover;
import org.igroteka.core.spi.Provers;
import org.igroteka.core.spi.ScoreScale;

/** Decides whether a turn was at fault, and why. */
final class FaultFinder {
    private static final int BETTER_TURNS_SHOWN = 5;
    private static final long PROOF_NODES = 150_000;

    /** Allowing or missing a win this short is worth a word however few chances it cost. */
    private static final int SHORT_WIN = 2;

    /** An engine may be sure of a win that it has not proved. Beyond these chances the prover is asked for a short one. */
    private static final double ALL_BUT_WON = 0.99;

    private final ScoreScale scale;
    private final Provers provers;
    private final Presenter presenter;
    private final ReviewSearch search;

    FaultFinder(Catalogue catalogue, Game game, ReviewSearch search) {
        this.scale = catalogue.scoreScale(game);
        this.provers = catalogue.provers(game);
        this.presenter = catalogue.presenter(game);
        this.search = search;
    }

    Optional<Fault> find(Choice choice, EngineLine best) {
        if (choice.begins(best) || severity(best.score(), choice.score()).isEmpty()) {
            return Optional.empty();
        }
        // Scores of successive positions swing with the side to act, so a suspect is searched again beside its rival.
        List<EngineLine> both = search.compare(choice.before(), best.turns().get(0), choice.played());
        if (both.size() < 2) {
            return Optional.empty();
        }
        int playedAt = choice.begins(both.get(0)) ? 0 : 1;
        EngineLine better = best.score() instanceof Score.Estimate ? both.get(1 - playedAt) : best;
        boolean isCertain = !(choice.score() instanceof Score.Estimate)
                || choice.reply().turns().isEmpty();
        Score worth = isCertain ? choice.score() : both.get(playedAt).score();
        if (losesAsFast(choice, better, worth)) {
            return Optional.empty();
        }
        return severity(better.score(), worth)
                .map(severity -> new Fault(
                        severity,
                        EngineLines.firstTurns(choice.before(), better, BETTER_TURNS_SHOWN),
                        cause(choice, better, worth).orElse(null)));
    }

    private Optional<Severity> severity(Score better, Score played) {
        boolean allowsWin = played instanceof Score.ForcedLoss loss
                && loss.turns() <= SHORT_WIN
                && scale.winningChance(better) > 1 - ALL_BUT_WON;
        boolean missesWin = better instanceof Score.ForcedWin win
                && win.turns() <= SHORT_WIN
                && !(played instanceof Score.ForcedWin);
        return Severity.ofLoss(scale.winningChance(better) - scale.winningChance(played))
                .or(() -> allowsWin || missesWin ? Optional.of(Severity.INACCURACY) : Optional.empty());
    }

    /** The search after a turn sees further than the one before it, which may have missed that every turn loses. */
    private boolean losesAsFast(Choice choice, EngineLine better, Score worth) {
        Position instead = choice.instead(better.turns().get(0));
        if (!(worth instanceof Score.ForcedLoss loss)
                || loss.turns() == 0
                || instead.outcome().isPresent()) {
            return false;
        }
        try {
            return provers.create(PROOF_NODES)
                    .winningTurn(instead, loss.turns())
                    .isPresent();
        } catch (Prover.GaveUp e) {
            return false;
        }
    }

    private Optional<Cause> cause(Choice choice, EngineLine better, Score worth) {
        if (worth instanceof Score.ForcedLoss loss) {
            return loss.turns() == 0 && choice.after().outcome().isPresent()
                    ? Optional.of(Cause.at(Kind.LOSES_AT_ONCE))
                    : win(Kind.ALLOWS_WIN, choice.after().position(), Math.max(1, loss.turns()));
        }
        if (better.score() instanceof Score.ForcedWin win) {
            return win(Kind.MISSES_WIN, choice.before().position(), win.turns());
        }
        return shortWin(Kind.ALLOWS_WIN, choice.after().position(), Evaluations.reversed(worth))
                .or(() -> shortWin(Kind.MISSES_WIN, choice.before().position(), better.score()))
                .or(() -> new Oversights(presenter, choice, better.turns().get(0)).find());
    }

    private Optional<Cause> shortWin(Kind kind, Position position, Score estimate) {
        try {
            return scale.winningChance(estimate) < ALL_BUT_WON ? Optional.empty() : proved(kind, position, SHORT_WIN);
        } catch (Prover.GaveUp e) {
            return Optional.empty();
        }
    }

    /** The shortest win that the prover finds, the engine's own where it gives up, and nothing if it finds none. */
    private Optional<Cause> win(Kind kind, Position position, int engineTurns) {
        try {
            return proved(kind, position, engineTurns);
        } catch (Prover.GaveUp e) {
            return Optional.of(Cause.win(kind, engineTurns));
        }
    }

    private Optional<Cause> proved(Kind kind, Position position, int mostTurns) {
        return new ForcedWins(provers.create(PROOF_NODES))
                .length(position, mostTurns).stream()
                        .mapToObj(turns -> Cause.win(kind, turns))
                        .findFirst();
    }
}
