package org.igroteka.app;

import java.io.PrintWriter;
import org.igroteka.dao.Dao;
import org.igroteka.protocols.UciDialect;
import org.igroteka.protocols.engine.UciServer;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

@Command(name = "ugi", description = "Runs the Dao Shi Xiang engine, speaking UGI on standard input and output.")
final class UgiCommand implements Runnable {
    @Spec
    private CommandSpec spec;

    @Override
    public void run() {
        serve(spec.commandLine().getOut());
    }

    static void serve(PrintWriter out) {
        UciServer.serve(Dao.game(), UciDialect.UGI, "Igroteka " + Version.number(), System.in, out);
    }
}
