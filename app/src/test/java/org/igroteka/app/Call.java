package org.igroteka.app;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;

/** One run of the command line in this process. */
record Call(int status, List<String> out, List<String> err) {
    static Call of(String... args) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int status = Cli.run(new PrintWriter(out, true), new PrintWriter(err, true), args);
        return new Call(
                status, out.toString().lines().toList(), err.toString().lines().toList());
    }
}
