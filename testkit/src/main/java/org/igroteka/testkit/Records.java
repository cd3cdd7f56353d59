package org.igroteka.testkit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.igroteka.core.Game;
import org.igroteka.core.record.AnnotatedGame;
import org.igroteka.core.record.RecordException;
import org.igroteka.core.record.RecordReader;
import org.igroteka.core.record.RecordWarning;

/** All that a reader makes of one file. */
public record Records(List<AnnotatedGame> games, List<RecordException> errors, List<RecordWarning> warnings) {
    public static Records read(String file, Game... known) {
        return read(file.getBytes(UTF_8), known);
    }

    public static Records read(byte[] file, Game... known) {
        return read(file, UTF_8, known);
    }

    public static Records read(byte[] file, Charset encoding, Game... known) {
        RecordReader reader = new RecordReader(new ByteArrayInputStream(file), encoding, List.of(known));
        Records records = new Records(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        while (true) {
            try {
                Optional<AnnotatedGame> game = reader.next();
                if (game.isEmpty()) {
                    return records;
                }
                records.games.add(game.get());
                records.warnings.addAll(reader.warnings());
            } catch (RecordException e) {
                records.errors.add(e);
                assertThat(records.errors.size()).as("the reader moves on").isLessThan(file.length + 2);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    /** The one game of a sound file. */
    public AnnotatedGame game() {
        assertThat(errors).isEmpty();
        assertThat(games).hasSize(1);
        return games.get(0);
    }

    /** The one error of a file that holds nothing else. */
    public RecordException error() {
        assertThat(games).isEmpty();
        assertThat(errors).hasSize(1);
        return errors.get(0);
    }

    /** The turns of a game's main line, in canonical notation. */
    public static List<String> turns(AnnotatedGame game) {
        return game.mainLine().turns().stream()
                .map(turn -> turn.turn().notation())
                .toList();
    }
}
