package org.igroteka.app.bot;

/** A request that the server refused, or that did not reach it. */
final class ServerRefusal extends RuntimeException {
    private static final long serialVersionUID = 1L;
    private static final int TOO_MANY_REQUESTS = 429;
    private static final int SERVER_ERRORS = 500;

    private final int status;
    private final String code;

    ServerRefusal(int status, String code, String message) {
        super(message);
        this.status = status;
        this.code = code;
    }

    static ServerRefusal unreachable(String message) {
        return new ServerRefusal(SERVER_ERRORS, "unavailable", message);
    }

    String code() {
        return code;
    }

    /** Whether the same request may succeed in a moment. */
    boolean isPassing() {
        return status == TOO_MANY_REQUESTS || (status >= SERVER_ERRORS && !code.equals("damaged-game"));
    }
}
