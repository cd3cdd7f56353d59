package org.igroteka.app;

import java.io.PrintWriter;
import org.igroteka.protocols.UciDialect;
import org.igroteka.protocols.engine.UciServer;
import org.igroteka.vasarely.Vasarely;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

@Command(name = "uci", description = "Runs the Vasarely Chess engine, speaking UCI on standard input and output.")
final class UciCommand implements Runnable {
    @Spec
    private CommandSpec spec;

    @Override
    public void run() {
        serve(spec.commandLine().getOut());
    }

    static void serve(PrintWriter out) {
        UciServer.serve(Vasarely.game(), UciDialect.UCI, "Igroteka " + Version.number(), System.in, out);
    }
}
