package org.igroteka.core.review;

import java.util.ArrayList;
import java.util.List;
import org.igroteka.core.Side;
import org.igroteka.core.engine.EngineLine;
import org.igroteka.core.engine.Score;
import org.igroteka.core.spi.ScoreScale;
import org.jspecify.annotations.Nullable;

/**
 * The backward pass. It walks from the end of a game to its start, and carries what later turns have shown back to the
 * turn that is to blame. It searches nothing: it says which stages of which {@link Finding}s it lacks. It reads a stage
 * only where it would have asked for it, so searching ahead of need never changes a verdict.
 */
public record Hindsight(ScoreScale scale) {
    /** A pass looks this far back from the last unsettled turn, which is enough to keep several engines busy. */
    public static final int WINDOW = 32;

    /** A turn that seems to lose this share of a point gets a closer look. */
    private static final double SUSPECT = 0.06;

    /** So does the engine's own choice, if it turns out this much worse than the engine thought. */
    private static final double SURPRISE = 0.12;

    /** How far a turn is judged by what came of it, and not by what a search foresaw. */
    private static final double TRUST = 0.4;

    /** A rival's trial is a few quick searches, so it counts for less, and only against the rival. */
    private static final double TRUST_IN_TRIAL = 0.25;

    /** Where a search sees less loss than this, hindsight alone makes a turn no worse than an inaccuracy. */
    private static final double VISIBLE = 0.03;

    private static final double MOST_UNSEEN = 0.11;

    /** Allowing or missing a win this short is worth a word however few chances it cost. */
    private static final int SHORT_WIN = 2;

    private static final double ALL_BUT_LOST = 0.01;
    private static final int ALL_BUT_WON_CENTIPOINTS = 1_500;

    /**
     * A turn of the game, and what has been searched of it.
     *
     * @param unfinished whether the record stops within it, so that it cannot be judged
     */
    public record Entry(
            Side side, boolean unfinished, @Nullable Finding finding) {}

    /** The first side's scores on either side of a turn, and how bad the turn was, if it was. */
    public record Judgement(
            Score before, Score after, @Nullable Severity severity) {}

    /**
     * What a pass came to.
     *
     * @param settled the judgements that no further search can change, from the last turn backwards
     * @param wanted the places of the turns whose next stage is needed or likely to be, the most urgent first
     */
    public record Pass(List<Judgement> settled, List<Integer> wanted) {}

    /** The mover's score before a turn. It is provisional while a further stage is wanted. */
    private record Step(Score value, @Nullable Severity severity, boolean wantsMore) {}

    /** Passes over successive turns, given the first side's score after the last of them. */
    public Pass pass(List<Entry> turns, Score afterLast) {
        List<Judgement> settled = new ArrayList<>();
        List<Integer> wanted = new ArrayList<>();
        Score after = afterLast;
        for (int at = turns.size() - 1; at >= 0; at--) {
            Entry turn = turns.get(at);
            Finding finding = turn.finding();
            if (finding == null) {
                wanted.add(at);
                after = null;
                continue;
            }
            Step step = after == null
                    ? new Step(finding.first().line().score(), null, false)
                    : back(turn, finding, Evaluations.forFirst(after, turn.side()));
            Score before = Evaluations.forFirst(step.value(), turn.side());
            if (step.wantsMore()) {
                wanted.add(at);
            } else if (wanted.isEmpty() && after != null) {
                settled.add(new Judgement(before, after, step.severity()));
            }
            after = before;
        }
        return new Pass(settled, wanted);
    }

    private Step back(Entry turn, Finding finding, Score after) {
        if (turn.unfinished()) {
            return new Step(finding.first().line().score(), null, false);
        }
        Score played = Evaluations.oneTurnEarlier(after);
        Step first = glance(finding.first(), played);
        Finding.Best closer = finding.closer();
        if (!first.wantsMore() || closer == null) {
            return first;
        }
        Step second = glance(closer, played);
        Finding.Duel duel = finding.duel();
        return !second.wantsMore() || duel == null ? second : weigh(closer, duel, finding.trial(), played);
    }

    private Step glance(Finding.Best best, Score played) {
        Score foreseen = best.line().score();
        double drop = chance(foreseen) - chance(played);
        if (best.agrees()) {
            return new Step(Evaluations.isForced(foreseen) ? foreseen : carried(played), null, drop >= SURPRISE);
        }
        Score value = drop >= 0 || foreseen instanceof Score.ForcedLoss ? foreseen : carried(played);
        return new Step(value, null, drop >= SUSPECT || isShortWinAtStake(foreseen, played));
    }

    private Step weigh(Finding.Best closer, Finding.Duel duel, @Nullable EngineLine trial, Score played) {
        EngineLine rival = duel.rival();
        if (rival == null) {
            return new Step(carried(played), null, false);
        }
        Score foreseen = duel.played().score();
        Score known = Evaluations.isForced(foreseen) && !Evaluations.isForced(played) ? foreseen : played;
        double worth = worth(foreseen, played, TRUST);
        // The engine's own choice has been searched twice, and is taken at the mean.
        double correction = closer.agrees() || Evaluations.isForced(rival.score())
                ? 0
                : (chance(closer.line().score()) - chance(rival.score())) / 2;
        double untried = chance(rival.score()) + correction - worth;
        boolean isSuspect = severity(untried, rival.score(), known) != null;
        if (!isSuspect || trial == null) {
            return new Step(raised(played, untried, rival.score()), null, isSuspect);
        }
        boolean isSpare = !trial.turns().get(0).equals(rival.turns().get(0));
        Score better = isSpare || Evaluations.isForced(trial.score()) ? trial.score() : rival.score();
        double trust = chance(trial.score()) < chance(better) ? TRUST_IN_TRIAL : 0;
        boolean isReplaced = isSpare || Evaluations.isForced(trial.score());
        double loss = worth(better, trial.score(), trust) + (isReplaced ? 0 : correction) - worth;
        boolean isProved = Evaluations.isForced(known) || Evaluations.isForced(better);
        if (!isProved && chance(rival.score()) + correction - chance(foreseen) < VISIBLE) {
            loss = Math.min(loss, MOST_UNSEEN);
        }
        return new Step(raised(played, loss, better), severity(loss, better, known), false);
    }

    private double worth(Score foreseen, Score cameOfIt, double trust) {
        if (Evaluations.isForced(cameOfIt)) {
            return chance(cameOfIt);
        }
        return Evaluations.isForced(foreseen)
                ? chance(foreseen)
                : trust * chance(cameOfIt) + (1 - trust) * chance(foreseen);
    }

    /** The score before a turn that lost so much. Whatever else the searches failed to foresee goes further back. */
    private Score raised(Score played, double loss, Score better) {
        if (better instanceof Score.ForcedWin) {
            return better;
        }
        double value = Math.min(chance(played) + loss, chance(better));
        return value > Math.max(chance(played), ALL_BUT_LOST) && value < 1 ? scale.estimate(value) : carried(played);
    }

    /** A turn that wins proves its position won, but a turn that loses does not prove that every other does. */
    private static Score carried(Score played) {
        return played instanceof Score.ForcedLoss ? unproved(played) : played;
    }

    static Score unproved(Score score) {
        if (score instanceof Score.Estimate) {
            return score;
        }
        return new Score.Estimate(
                score instanceof Score.ForcedWin ? ALL_BUT_WON_CENTIPOINTS : -ALL_BUT_WON_CENTIPOINTS);
    }

    private @Nullable Severity severity(double loss, Score better, Score played) {
        return Severity.ofLoss(loss).orElse(isShortWinAtStake(better, played) ? Severity.INACCURACY : null);
    }

    private boolean isShortWinAtStake(Score better, Score played) {
        boolean allows =
                played instanceof Score.ForcedLoss loss && loss.turns() <= SHORT_WIN && chance(better) > ALL_BUT_LOST;
        boolean misses = better instanceof Score.ForcedWin win
                && win.turns() <= SHORT_WIN
                && !(played instanceof Score.ForcedWin);
        return allows || misses;
    }

    private double chance(Score score) {
        return scale.winningChance(score);
    }
}
