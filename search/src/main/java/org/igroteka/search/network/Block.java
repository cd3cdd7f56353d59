package org.igroteka.search.network;

/** A family of inputs, one for each combination of up to three small counts. A count past its range is capped. */
public record Block(int start, int firstSize, int secondSize, int thirdSize) {
    /** The block that follows this one. */
    public Block then(int first, int second, int third) {
        return new Block(end(), first, second, third);
    }

    public int end() {
        return start + firstSize * secondSize * thirdSize;
    }

    public int input(int first, int second, int third) {
        int row = Math.min(first, firstSize - 1) * secondSize + Math.min(second, secondSize - 1);
        return start + row * thirdSize + Math.min(third, thirdSize - 1);
    }
}
