package org.igroteka.app;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Optional;
import org.igroteka.server.store.Backup;
import org.igroteka.server.store.Location;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "restore",
        description = "Puts a backup in the place of the SQLite database, and keeps the old one under another name.")
final class RestoreCommand implements Runnable {
    @Spec
    private CommandSpec spec;

    @Mixin
    private DatabaseOption database;

    @Parameters(paramLabel = "FILE", description = "A copy that 'igroteka backup' made. Stop the server first.")
    private Path backup;

    @Override
    public void run() {
        Location target = database.location();
        Optional<Path> old = Backup.restore(backup, target);
        PrintWriter out = spec.commandLine().getOut();
        out.println("Restored " + target + " from " + backup);
        old.ifPresent(file -> out.println("The database that was there is now " + file));
    }
}
