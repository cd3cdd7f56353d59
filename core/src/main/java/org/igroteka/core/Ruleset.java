package org.igroteka.core;

/** A game with its options chosen. Rulesets with one id are equal. Only Igroteka implements this. */
public interface Ruleset {
    Game game();

    /** The one canonical spelling, such as {@code dao:held-throw,single-jump}. */
    String id();

    Position start();

    /**
     * Reads a position string. A string that states options of its own, as a Hive GameString does, may add them to
     * these, so ask the result for its {@link Position#ruleset() ruleset}.
     *
     * @throws InputException naming the cause if the text is malformed or the position is impossible
     */
    Position parse(String text);
}
