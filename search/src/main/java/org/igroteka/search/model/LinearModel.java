package org.igroteka.search.model;

import org.igroteka.core.Position;

/** An evaluation that is a sum of weights times counted terms. */
public non-sealed interface LinearModel extends Model {
    /** The weights in use, from which tuning starts and towards which it is pulled. */
    Weights weights();

    /** Reports the terms whose weighted sum is the evaluation for the side to act, in centipoints. */
    void trace(Position position, Terms terms);

    /** Receives a position's terms. */
    interface Terms {
        /** Adds to the count of one weight, numbered as in {@link Weights#values()}. */
        void add(int weight, float count);

        /** Adds a part of the evaluation that is not tuned. */
        void addFixed(float centipoints);
    }
}
