package org.igroteka.app.records;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import org.igroteka.core.record.AnnotatedGame;
import org.igroteka.core.record.RecordReader;
import org.igroteka.core.spi.Catalogue;
import org.igroteka.core.spi.Quote;
import org.igroteka.server.archive.ArchiveWriter;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import picocli.CommandLine.TypeConversionException;

/** The files of games that a command goes through. */
public final class RecordFiles {
    @FunctionalInterface
    public interface Rewriter {
        /**
         * The text to write for a game.
         *
         * @param place names the game in a message, as {@code club.pgn: game 2} does
         */
        String rewrite(AnnotatedGame game, String place);
    }

    static final class EncodingName implements ITypeConverter<Charset> {
        @Override
        public Charset convert(String name) {
            try {
                return Charset.forName(name);
            } catch (IllegalArgumentException e) {
                throw new TypeConversionException(
                        Quote.of(name) + " is not an encoding, as windows-1251, koi8-r and UTF-16LE are");
            }
        }
    }

    @Spec(Spec.Target.MIXEE)
    private CommandSpec spec;

    @Parameters(
            paramLabel = "FILE",
            arity = "1..*",
            description =
                    "PGN, SGF, GameStrings or position strings, or a folder or a zip of such files; - is standard input.")
    private List<Path> paths;

    @Option(
            names = "--encoding",
            paramLabel = "NAME",
            converter = EncodingName.class,
            description = "Of files with no byte-order mark, such as windows-1251; UTF-8 by default.")
    private Charset encoding = StandardCharsets.UTF_8;

    /** Writes each game to standard output, with a separator between them, and returns the exit status. */
    public int rewrite(Catalogue games, String separator, Rewriter rewriter) {
        Rewriting run = new Rewriting(
                in -> new RecordReader(in, encoding, games.games()),
                rewriter,
                spec.commandLine(),
                separator,
                paths.size() > 1);
        paths.forEach(new RecordSources(run)::visit);
        return run.finish() ? ExitCode.OK : ExitCode.SOFTWARE;
    }

    /** Adds each game to an archive, and returns the exit status. */
    public int archive(Catalogue games, ArchiveWriter archive) {
        long files = paths.stream().mapToLong(RecordSources::countFiles).sum();
        Archiving run = new Archiving(games, encoding, archive, files, spec.commandLine());
        paths.forEach(new RecordSources(run)::visit);
        return run.finish() ? ExitCode.OK : ExitCode.SOFTWARE;
    }
}
