package org.igroteka.dao.engine;

/** The best of the turns offered to it, best first, with only a few of each kind so that they differ in earnest. */
final class TurnList {
    private static final int CAPACITY = 64;

    private final long[] turns = new long[CAPACITY];
    private final int[] scores = new int[CAPACITY];
    private final int[] kinds = new int[CAPACITY];
    private int limit;
    private int limitOfAKind;
    private int size;

    void clear(int limit, int limitOfAKind) {
        this.limit = limit;
        this.limitOfAKind = limitOfAKind;
        size = 0;
    }

    void offer(long turn, int score, int kind) {
        if (size == limit && score <= scores[size - 1]) {
            return;
        }
        int at = placeToGiveUp(kind);
        if (at == size) {
            size++;
        } else if (score <= scores[at]) {
            return;
        }
        for (; at > 0 && scores[at - 1] < score; at--) {
            turns[at] = turns[at - 1];
            scores[at] = scores[at - 1];
            kinds[at] = kinds[at - 1];
        }
        turns[at] = turn;
        scores[at] = score;
        kinds[at] = kind;
    }

    /** The worst turn of a kind that is full, or else a new place, or else the worst turn of all. */
    private int placeToGiveUp(int kind) {
        int alike = 0;
        for (int i = 0; i < size; i++) {
            if (kinds[i] == kind && ++alike == limitOfAKind) {
                return i;
            }
        }
        return Math.min(size, limit - 1);
    }

    int size() {
        return size;
    }

    int score(int index) {
        return scores[index];
    }

    long turn(int index) {
        return turns[index];
    }
}
