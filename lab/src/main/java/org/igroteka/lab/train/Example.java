package org.igroteka.lab.train;

import java.nio.CharBuffer;

/**
 * A position as a learner takes it.
 *
 * @param features rows of unsigned 16-bit numbers, whose meaning is the learner's
 * @param chance the chance of winning that the evaluation should give the side to act
 */
@SuppressWarnings("ArrayRecordComponent") // Examples are never compared.
record Example(char[][] features, float chance) {
    void appendTo(StringBuilder chars) {
        chars.append((char) Math.round(chance * Character.MAX_VALUE)).append((char) features.length);
        for (char[] row : features) {
            chars.append((char) row.length).append(row);
        }
    }

    static Example next(CharBuffer chars) {
        float chance = (float) chars.get() / Character.MAX_VALUE;
        char[][] features = new char[chars.get()][];
        for (int i = 0; i < features.length; i++) {
            features[i] = new char[chars.get()];
            chars.get(features[i]);
        }
        return new Example(features, chance);
    }
}
