package org.igroteka.core;

import java.util.List;
import java.util.Optional;

/**
 * A checked, immutable moment of a game. It knows no history: {@link GameRecord} adds that. Only Igroteka implements
 * this, and later releases may add methods.
 */
public interface Position {
    /** The deepest that {@link #perft} counts. */
    int MAX_PERFT_DEPTH = 64;

    Ruleset ruleset();

    default Game game() {
        return ruleset().game();
    }

    /** Who acts next. Sides need not alternate, because a turn may have several actions. */
    Side toAct();

    /** False between two actions of one turn, and true otherwise, at the end of the game too. */
    boolean isTurnStart();

    /**
     * Every action that the pieces allow, each once. A draw that stops no piece, such as a move limit, leaves this list
     * as it is; {@link GameRecord#legalActions()} is empty after any end.
     */
    List<Action> legalActions();

    /**
     * The legal action that this text means, in any spelling that players use.
     *
     * @throws InputException with the code {@code bad-notation}, or with the code of the rule that the action breaks
     */
    Action parseAction(String text);

    /**
     * The position after an action.
     *
     * @throws InputException as {@link #parseAction} does
     */
    Position play(Action action);

    /**
     * The position after one action, in any spelling.
     *
     * @throws InputException as {@link #parseAction} does
     */
    default Position play(String action) {
        return play(new Action(action));
    }

    /** How the game has ended, as far as that can be told without its history. */
    Optional<Outcome> outcome();

    /** The position string, which {@link Ruleset#parse} reads back. */
    String text();

    /** An opaque value, equal for two positions of one game exactly when the rule of repetition counts them as one. */
    Object repetitionKey();

    /** Counts the lines of exactly this many actions, ignoring draws that stop no piece. */
    long perft(int depth);
}
