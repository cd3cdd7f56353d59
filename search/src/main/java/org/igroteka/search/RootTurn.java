package org.igroteka.search;

/** A choice at the root, with the latest exact result for it. */
final class RootTurn {
    private final long turn;
    private final int bias;
    private int score = Scores.DRAW;
    private long[] line;

    /** The bias is a weak level's misjudgement. It shifts estimates only: a forced result is never misjudged. */
    RootTurn(long turn, int bias) {
        this.turn = turn;
        this.bias = bias;
        this.line = new long[] {turn};
    }

    long turn() {
        return turn;
    }

    /** The score as the level sees it. */
    int score() {
        return score;
    }

    long[] line() {
        return line;
    }

    void setResult(int score, long[] line) {
        this.score = score;
        this.line = line;
    }

    int biased(int trueScore) {
        return Scores.isDecisive(trueScore) ? trueScore : trueScore + bias;
    }

    int unbiased(int biasedScore) {
        return Scores.isDecisive(biasedScore) ? biasedScore : biasedScore - bias;
    }
}
