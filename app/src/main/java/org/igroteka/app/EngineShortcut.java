package org.igroteka.app;

import java.io.PrintWriter;

/** Starts an engine without the command-line parser, whose half second would be most of the time to its greeting. */
final class EngineShortcut {
    private EngineShortcut() {}

    /** Runs the engine to its end if the arguments are just its name, and says whether they were. */
    static boolean serves(PrintWriter out, String... args) {
        switch (args.length == 1 ? args[0] : "") {
            case "uhp" -> UhpCommand.serve(out);
            case "uci" -> UciCommand.serve(out);
            case "ugi" -> UgiCommand.serve(out);
            default -> {
                return false;
            }
        }
        return true;
    }
}
