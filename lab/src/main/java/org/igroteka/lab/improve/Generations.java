package org.igroteka.lab.improve;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.igroteka.lab.SafeFiles;
import org.igroteka.lab.selfplay.SelfPlayFile;
import org.igroteka.search.network.Network;

/**
 * The folder of a run, which is all its state. A generation is over once its verdict is there, and each file is written
 * whole or can be resumed, so a run may be killed at any moment. Generation 0 holds what the run started from.
 */
record Generations(Path folder, String networkName) {
    private static final Pattern GAMES_FILE = Pattern.compile("(\\d{1,9})-.*");
    private static final String GAMES_SUFFIX = ".selfplay";

    /** How a generation ended. */
    enum Verdict {
        PROMOTED,
        REJECTED
    }

    Path folderOf(int generation) {
        return folder.resolve(String.format(Locale.ROOT, "generation-%04d", generation));
    }

    Path networkFile(int generation) {
        return folderOf(generation).resolve(networkName);
    }

    /** The generation's manifest, under the name of its verdict. */
    Path verdictFile(int generation, Verdict verdict) {
        return folderOf(generation).resolve(verdict.name().toLowerCase(Locale.ROOT) + ".txt");
    }

    /** The first generation that has no verdict. */
    int current() {
        int generation = 0;
        while (isPromoted(generation) || Files.exists(verdictFile(generation, Verdict.REJECTED))) {
            generation++;
        }
        return generation;
    }

    /** The latest generation that was promoted. */
    int best() {
        int generation = current();
        while (generation > 0 && !isPromoted(generation)) {
            generation--;
        }
        return generation;
    }

    private boolean isPromoted(int generation) {
        return Files.exists(verdictFile(generation, Verdict.PROMOTED));
    }

    Network network(int generation) throws IOException {
        return Network.fromBytes(Files.readAllBytes(networkFile(generation)));
    }

    /** Each machine writes files of its own, under its own name. */
    SelfPlayFile gamesFile(int generation, String author) {
        return new SelfPlayFile(
                gamesFolder().resolve(String.format(Locale.ROOT, "%04d-%s%s", generation, author, GAMES_SUFFIX)));
    }

    /** Everyone's games from this generation on, and any file whose name gives no generation. */
    List<SelfPlayFile> gamesSince(int generation) throws IOException {
        try (Stream<Path> files = Files.list(gamesFolder())) {
            return files.filter(file -> isSince(String.valueOf(file.getFileName()), generation))
                    .sorted()
                    .map(SelfPlayFile::new)
                    .toList();
        }
    }

    private static boolean isSince(String name, int generation) {
        Matcher numbered = GAMES_FILE.matcher(name);
        return name.endsWith(GAMES_SUFFIX)
                && (!numbered.matches() || Integer.parseInt(numbered.group(1)) >= generation);
    }

    private Path gamesFolder() {
        return folder.resolve("games");
    }

    /** Copies the best network and its manifest to the top of the folder, under the names that a game ships. */
    void publishBest() throws IOException {
        int best = best();
        SafeFiles.replace(folder.resolve(networkName), Files.readAllBytes(networkFile(best)));
        SafeFiles.replace(
                folder.resolve(networkName + ".manifest"), Files.readAllBytes(verdictFile(best, Verdict.PROMOTED)));
    }
}
