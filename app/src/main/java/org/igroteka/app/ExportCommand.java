package org.igroteka.app;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.igroteka.core.Game;
import org.igroteka.core.Ruleset;
import org.igroteka.lab.selfplay.SampleTable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "export", description = "Prints self-play as a tab-separated table, with a row for each position.")
final class ExportCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Parameters(index = "0", paramLabel = "GAME", description = "hive, dao or vasarely.")
    private Ruleset ruleset;

    @Parameters(index = "1..*", paramLabel = "FILE", description = LabCommand.DEFAULT_GAMES)
    private @Nullable List<Path> data;

    @Override
    public Integer call() throws IOException {
        Game game = ruleset.game();
        SampleTable.write(
                LabCommand.selfPlayFiles(game, data), game, spec.commandLine().getOut());
        return ExitCode.OK;
    }
}
