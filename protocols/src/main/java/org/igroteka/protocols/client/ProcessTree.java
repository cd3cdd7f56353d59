package org.igroteka.protocols.client;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;

/**
 * A child process with all that it starts. Once a parent has died the system no longer says whose its children were,
 * so the child leads a process group of its own where there is a {@code setsid}, and its descendants are noted too.
 */
final class ProcessTree {
    private static final boolean HAS_SETSID = CommandLines.isProgram("setsid");
    private static final int DYING_SECONDS = 2;

    private final Process root;
    private final Set<ProcessHandle> descendants = new HashSet<>();

    ProcessTree(List<String> command) throws IOException {
        List<String> words = new ArrayList<>(HAS_SETSID ? List.of("setsid", "--") : List.of());
        words.addAll(command);
        ProcessBuilder builder = new ProcessBuilder(words);
        // A bot's key is no business of its engine's.
        builder.environment().remove("IGROTEKA_KEY");
        root = builder.start();
    }

    Process root() {
        return root;
    }

    void noteDescendants() {
        descendants.removeIf(process -> !process.isAlive());
        if (root.isAlive()) {
            root.descendants().forEach(descendants::add);
        }
    }

    /** Ends them all, even when this thread has been interrupted. */
    void kill() {
        noteDescendants();
        if (HAS_SETSID) {
            killGroup();
        }
        // Through the handle, because Process would first close streams on which other threads may be blocked.
        root.toHandle().destroyForcibly();
        descendants.forEach(ProcessHandle::destroyForcibly);
        awaitEnd(root);
    }

    private void killGroup() {
        try {
            awaitEnd(new ProcessBuilder("sh", "-c", "kill -s KILL -- -" + root.pid())
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start());
        } catch (IOException noShell) {
            // The descendants that were noted are still ended one by one.
        }
    }

    private static void awaitEnd(Process process) {
        process.onExit()
                .completeOnTimeout(process, DYING_SECONDS, TimeUnit.SECONDS)
                .join();
    }
}
