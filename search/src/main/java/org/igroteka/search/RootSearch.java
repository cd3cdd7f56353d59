package org.igroteka.search;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.igroteka.core.engine.EngineLine;

/** One thread's search of the root, a depth at a time, with aspiration windows and several best lines. */
final class RootSearch {
    private static final int FIRST_ASPIRATION_DEPTH = 4;
    private static final int ASPIRATION_MARGIN = 25;
    private static final int WIDEST_MARGIN = 1_000;
    /** Pruning can hide a faster win for a few depths past the one that first shows it. */
    private static final int CONFIRMING_DEPTHS = 4;

    private final Searcher searcher;
    private final SearchContext context;
    private final List<RootTurn> turns;
    private final int lines;
    private int completedDepth;

    RootSearch(Searcher searcher, SearchContext context, List<RootTurn> turns, int lines) {
        this.searcher = searcher;
        this.context = context;
        this.turns = new ArrayList<>(turns);
        this.lines = Math.min(lines, turns.size());
    }

    /** Returns false if stopped first. A better turn found by then is kept all the same. */
    boolean deepenTo(int depth) {
        for (int line = 0; line < lines; line++) {
            searchLine(line, depth);
            if (context.stopped()) {
                return false;
            }
            turns.subList(0, line + 1)
                    .sort(Comparator.comparingInt(RootTurn::score).reversed());
        }
        completedDepth = depth;
        return true;
    }

    private void searchLine(int line, int depth) {
        int expected = turns.get(line).score();
        boolean aspire = depth >= FIRST_ASPIRATION_DEPTH && !Scores.isDecisive(expected);
        int margin = ASPIRATION_MARGIN;
        int alpha = aspire ? expected - margin : -Scores.INFINITE;
        int beta = aspire ? expected + margin : Scores.INFINITE;
        while (true) {
            int score = searchWindow(line, depth, alpha, beta);
            if (context.stopped() || (score > alpha && score < beta)) {
                return;
            }
            margin *= 2;
            boolean open = margin > WIDEST_MARGIN || Scores.isDecisive(score);
            if (score <= alpha) {
                alpha = open ? -Scores.INFINITE : score - margin;
            } else {
                beta = open ? Scores.INFINITE : score + margin;
            }
        }
    }

    /** Searches the turns from {@code first} on, and moves each new best to that place. */
    private int searchWindow(int first, int depth, int windowAlpha, int beta) {
        int alpha = windowAlpha;
        int best = -Scores.INFINITE;
        List<RootTurn> order = List.copyOf(turns.subList(first, turns.size()));
        List<Integer> putOff = new ArrayList<>();
        for (int step = 0; step < order.size() + putOff.size() && alpha < beta; step++) {
            int index = step < order.size() ? step : putOff.get(step - order.size());
            RootTurn turn = order.get(index);
            long claim = Claims.mark(0, turn.turn());
            boolean claims = step > 0 && step < order.size();
            if (claims && !context.claims().claim(claim)) {
                putOff.add(index);
                continue;
            }
            context.clearLine(1);
            int score = turn.biased(
                    searcher.searchTurn(turn.turn(), index, depth, turn.unbiased(alpha), turn.unbiased(beta)));
            if (claims) {
                context.claims().release(claim);
            }
            if (context.stopped()) {
                break;
            }
            best = Math.max(best, score);
            if (score > alpha) {
                alpha = score;
                context.extendLine(0, turn.turn());
                turn.setResult(score, context.rootLine());
                turns.remove(turn);
                turns.add(first, turn);
            }
        }
        return best;
    }

    int completedDepth() {
        return completedDepth;
    }

    long bestTurn() {
        return turns.get(0).turn();
    }

    boolean hasChoice() {
        return turns.size() > 1;
    }

    /** Whether every line is a forced result that looking deeper would not change. */
    boolean isSolved() {
        return turns.subList(0, lines).stream()
                        .allMatch(turn -> Scores.isDecisive(turn.score())
                                && Scores.pliesToEnd(turn.score()) + CONFIRMING_DEPTHS <= completedDepth)
                || (lines == 1 && turns.get(0).score() == Scores.winAt(1));
    }

    List<EngineLine> bestLines() {
        return turns.subList(0, lines).stream()
                .map(turn -> new EngineLine(Scores.toPublic(turn.unbiased(turn.score())), searcher.unpack(turn.line())))
                .toList();
    }
}
