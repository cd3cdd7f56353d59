package org.igroteka.app;

import java.io.PrintWriter;
import org.igroteka.protocols.engine.UhpServer;
import org.jline.utils.Signals;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

@Command(name = "uhp", description = "Runs the Hive engine, speaking UHP on standard input and output.")
final class UhpCommand implements Runnable {
    @Spec
    private CommandSpec spec;

    @Override
    public void run() {
        serve(spec.commandLine().getOut());
    }

    static void serve(PrintWriter out) {
        UhpServer.serve("Igroteka " + Version.number(), System.in, out, cancel -> Signals.register("INT", cancel));
    }
}
