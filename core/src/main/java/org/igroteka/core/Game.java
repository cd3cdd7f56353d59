package org.igroteka.core;

import org.igroteka.core.engine.Engine;
import org.igroteka.core.engine.EngineOptions;

/** A board game with all its rulesets. Only Igroteka implements this, and later releases may add methods. */
public interface Game {
    /** The lower-case name that starts each of this game's ruleset ids, such as {@code hive}. */
    String id();

    /** The name in a record's {@code Variant} tag, such as {@code Hive}. */
    String name();

    /**
     * The ruleset with this id, such as {@code hive:mlp,tournament}. Options come in any order.
     *
     * @throws InputException with the code {@code unknown-ruleset} if the id names another game or an unknown option
     */
    Ruleset ruleset(String id);

    /** The starting position under the default rules. */
    default Position start() {
        return ruleset(id()).start();
    }

    /** A new engine for every ruleset of this game. Close it to free its threads. */
    Engine newEngine(EngineOptions options);

    /** A new engine with one thread and a small hash table. */
    default Engine newEngine() {
        return newEngine(EngineOptions.defaults());
    }
}
