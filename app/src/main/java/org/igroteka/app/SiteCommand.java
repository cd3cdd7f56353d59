package org.igroteka.app;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import org.igroteka.app.site.SingleFile;
import org.igroteka.app.site.SiteFolder;
import org.igroteka.app.site.StaticEdition;
import org.igroteka.app.terminal.FileErrors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "site",
        customSynopsis = {"igroteka site FOLDER", "   or: igroteka site --single-file FILE"},
        description = "Writes the edition that needs no server: a folder for any file host, or one HTML file.")
final class SiteCommand implements Runnable {
    @Spec
    private CommandSpec spec;

    @Option(names = "--single-file", description = "Write one HTML file that opens from a disk.")
    private boolean singleFile;

    @Parameters(
            paramLabel = "FOLDER|FILE",
            description = "Where to write. An earlier site there is updated; other files are never replaced.")
    private Path target;

    @Override
    public void run() {
        PrintWriter out = spec.commandLine().getOut();
        try {
            if (singleFile) {
                SingleFile.write(target, StaticEdition.singleFile());
                out.println("Wrote " + target + ". Open it in a browser.");
            } else {
                new SiteFolder(target).write(StaticEdition.files());
                out.println("Wrote the site to " + target + ". Put that folder on any file host.");
            }
        } catch (IOException e) {
            throw new UncheckedIOException("cannot write " + target + ": " + FileErrors.cause(e), e);
        }
    }
}
