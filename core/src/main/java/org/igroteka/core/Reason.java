package org.igroteka.core;

/**
 * Why a game ended. Each game names its own reasons besides these, so a new game changes nothing here.
 *
 * @param code a stable name, such as {@code checkmate}
 */
public record Reason(String code) {
    public static final Reason REPETITION = new Reason("repetition");
    /** The game reached {@link GameRecord#MAX_ACTIONS}. */
    public static final Reason ACTION_LIMIT = new Reason("action-limit");

    public static final Reason RESIGNATION = new Reason("resignation");
    public static final Reason AGREEMENT = new Reason("agreement");
    public static final Reason TIME = new Reason("time");
    /** The game was called off before it began. */
    public static final Reason ABORTED = new Reason("aborted");
    /** A record gives the result and does not say why. */
    public static final Reason RECORDED = new Reason("recorded");

    @Override
    public String toString() {
        return code;
    }
}
