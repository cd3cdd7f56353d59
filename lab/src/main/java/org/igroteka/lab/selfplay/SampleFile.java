package org.igroteka.lab.selfplay;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.RandomAccessFile;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.igroteka.core.InputException;

/** A growing file of self-play {@link Sample}s. A last line that an interruption cut short is ignored. */
public record SampleFile(Path path) {
    public void forEach(Consumer<Sample> action) throws IOException {
        if (!Files.isRegularFile(path)) {
            throw new InputException("no-file", "there is no " + path + "; make it with 'igroteka lab selfplay'");
        }
        try (BufferedReader reader =
                new BufferedReader(new InputStreamReader(Files.newInputStream(path), StandardCharsets.UTF_8))) {
            String line = reader.readLine();
            for (long number = 1; line != null; number++) {
                Optional<Sample> sample = Sample.fromLine(line);
                line = reader.readLine();
                if (sample.isEmpty() && (line != null || number == 1)) {
                    throw new InputException("bad-sample", path + ", line " + number + ": not a self-play position");
                }
                sample.ifPresent(action);
            }
        }
    }

    /** Creates the file, or reads it and drops an unfinished last line, so that it can be appended to. */
    void resume(Consumer<Sample> existing) throws IOException {
        Path folder = path.toAbsolutePath().getParent();
        if (folder != null) {
            Files.createDirectories(folder);
        }
        try (RandomAccessFile file = new RandomAccessFile(path.toFile(), "rw")) {
            forEach(existing);
            long length = file.length();
            for (; length > 0; length--) {
                file.seek(length - 1);
                if (file.read() == '\n') {
                    break;
                }
            }
            file.setLength(length);
        }
    }

    void append(List<Sample> samples) throws IOException {
        String lines = samples.stream().map(sample -> sample.toLine() + "\n").collect(Collectors.joining());
        Files.writeString(path, lines, StandardOpenOption.APPEND);
    }
}
