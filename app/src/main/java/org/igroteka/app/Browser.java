package org.igroteka.app;

import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;

/** The desktop's web browser. */
final class Browser {
    private Browser() {}

    /** Opens an address, if there is a desktop to ask. */
    static void open(String url) {
        List<String> command = command(url);
        if (command.isEmpty()) {
            return;
        }
        try {
            new ProcessBuilder(command)
                    .redirectErrorStream(true)
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .start();

        } catch (IOException noOpener) {
            // The address has been printed, which is all that such a machine can use.
        }
    }

    private static List<String> command(String url) {
        String system = System.getProperty("os.name");
        if (system.startsWith("Windows")) {
            return List.of("rundll32", "url.dll,FileProtocolHandler", url);
        }
        if (system.startsWith("Mac")) {
            return List.of("open", url);
        }
        // With no display, xdg-open would start a text browser in this terminal.
        boolean desktop = Stream.of("DISPLAY", "WAYLAND_DISPLAY")
                .map(System::getenv)
                .anyMatch(name -> name != null && !name.isEmpty());
        return desktop ? List.of("xdg-open", url) : List.of();
    }
}
