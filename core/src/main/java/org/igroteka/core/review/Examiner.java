package org.igroteka.core.review;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.igroteka.core.GameRecord;
import org.igroteka.core.Outcome;
import org.igroteka.core.Side;
import org.igroteka.core.Turn;
import org.igroteka.core.engine.EngineLine;
import org.igroteka.core.engine.Score;
import org.jspecify.annotations.Nullable;

/** Searches the stages of a {@link Finding}. */
record Examiner(ReviewSearch first, ReviewSearch closer) {
    /** The game shows what came of the played turn. Its rival is played on for this many turns, to be judged alike. */
    private static final int TRIAL_TURNS = 4;

    /** Where the rival proves to lose, this many of the best turns are looked through for another. */
    private static final int SPARE_RIVALS = 4;

    Finding nextStage(GameRecord before, Turn played, @Nullable Finding known) {
        if (known == null) {
            return new Finding(best(first, before, played), null, null, null);
        }
        Finding.Best best = known.closer();
        if (best == null) {
            return new Finding(known.first(), best(closer, before, played), null, null);
        }
        Finding.Duel duel = known.duel();
        if (duel == null) {
            return new Finding(known.first(), best, duel(before, played, best), null);
        }
        EngineLine rival = duel.rival();
        return new Finding(known.first(), best, duel, rival == null ? null : trial(before, played, rival));
    }

    private static Finding.Best best(ReviewSearch search, GameRecord before, Turn played) {
        EngineLine line = search.best(before);
        return new Finding.Best(line, EngineLines.begins(before, line, played));
    }

    /** Scores of successive positions swing with the side to act, so a suspect is searched beside its rival. */
    private Finding.Duel duel(GameRecord before, Turn played, Finding.Best best) {
        List<EngineLine> rivals = best.agrees() ? others(before, 2, List.of(played)) : List.of(best.line());
        if (rivals.isEmpty()) {
            return new Finding.Duel(best.line(), null);
        }
        EngineLine rival = rivals.get(0);
        List<EngineLine> both = closer.compare(before, rival.turns().get(0), played);
        return new Finding.Duel(both.get(1), Evaluations.isForced(rival.score()) ? rival : both.get(0));
    }

    private List<EngineLine> others(GameRecord before, int among, List<Turn> known) {
        return closer.best(before, among).stream()
                .filter(line -> known.stream().noneMatch(turn -> EngineLines.begins(before, line, turn)))
                .toList();
    }

    private EngineLine trial(GameRecord before, Turn played, EngineLine rival) {
        if (rival.score() instanceof Score.ForcedWin) {
            return rival;
        }
        Turn turn = rival.turns().get(0);
        EngineLine tried = playOn(before, turn);
        if (tried.score() instanceof Score.ForcedLoss) {
            for (EngineLine spare : others(before, SPARE_RIVALS, List.of(played, turn))) {
                EngineLine next = spare.score() instanceof Score.ForcedLoss
                        ? spare
                        : playOn(before, spare.turns().get(0));
                if (!(next.score() instanceof Score.ForcedLoss)) {
                    return next;
                }
            }
        }
        return tried;
    }

    /** Only the search that directly follows the turn can prove anything about it. */
    private EngineLine playOn(GameRecord before, Turn turn) {
        Side mover = before.position().toAct();
        List<Turn> turns = new ArrayList<>(List.of(turn));
        GameRecord game = before.playLeniently(turn.notation());
        while (true) {
            Optional<Outcome> end = game.outcome();
            boolean isDirect = turns.size() == 1;
            EngineLine next = end.isPresent()
                    ? new EngineLine(Evaluations.of(end.get(), game.position().toAct()), List.of())
                    : (isDirect ? closer : first).best(game);
            Score score = game.position().toAct() == mover ? next.score() : Evaluations.reversed(next.score());
            if (end.isPresent() || Evaluations.isForced(score) || turns.size() == TRIAL_TURNS) {
                turns.addAll(next.turns());
                return new EngineLine(isDirect ? Evaluations.oneTurnEarlier(score) : Hindsight.unproved(score), turns);
            }
            turns.add(next.turns().get(0));
            game = game.playLeniently(next.turns().get(0).notation());
        }
    }
}
