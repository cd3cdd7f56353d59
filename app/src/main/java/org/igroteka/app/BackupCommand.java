package org.igroteka.app;

import java.nio.file.Path;
import org.igroteka.server.store.Backup;
import org.igroteka.server.store.Location;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "backup", description = "Copies the SQLite database to a new file, even while a server is using it.")
final class BackupCommand implements Runnable {
    @Spec
    private CommandSpec spec;

    @Mixin
    private DatabaseOption database;

    @Parameters(paramLabel = "FILE", description = "The copy to make. 'igroteka restore' puts it back.")
    private Path target;

    @Override
    public void run() {
        Location source = database.location();
        Backup.copy(source, target);
        spec.commandLine().getOut().println("Copied " + source + " to " + target);
    }
}
