package org.igroteka.lab.train;

import java.nio.CharBuffer;
import org.igroteka.search.network.Network;

/**
 * A position as the learner takes it.
 *
 * @param inputs those that are on for the side to act, numbered by {@link Network#paired}
 * @param baseline the centipoints to which the network's output is added
 * @param chance the chance of winning that their sum should give the side to act
 */
@SuppressWarnings("ArrayRecordComponent") // Examples are never compared.
record Example(char[] inputs, int baseline, float chance) {
    private static final int HEADER_CHARS = 3;

    int chars() {
        return HEADER_CHARS + inputs.length;
    }

    void putInto(CharBuffer chars) {
        chars.put((char) Math.round(chance * Character.MAX_VALUE)).put((char) baseline);
        chars.put((char) inputs.length).put(inputs);
    }

    static Example next(CharBuffer chars) {
        float chance = (float) chars.get() / Character.MAX_VALUE;
        int baseline = (short) chars.get();
        char[] inputs = new char[chars.get()];
        chars.get(inputs);
        return new Example(inputs, baseline, chance);
    }
}
