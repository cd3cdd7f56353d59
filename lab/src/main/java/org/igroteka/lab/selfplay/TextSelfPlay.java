package org.igroteka.lab.selfplay;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.igroteka.core.Game;
import org.igroteka.core.GameRecord;
import org.igroteka.core.InputException;
import org.igroteka.core.Position;
import org.igroteka.core.Turn;
import org.igroteka.core.engine.Score;

/**
 * Reads the self-play files of release 0.1.0: a line for each position, with the game's number, the ruleset, the position,
 * the best turn, the score and the result between tabs. A last line that an interruption cut short is ignored.
 */
record TextSelfPlay(Path path, Game rules) {
    private static final Pattern LINE =
            Pattern.compile("(\\d{1,9})\t([^\t]+)\t([^\t]+)\t([^\t]+)\t(#?)(-?)(\\d{1,9})\t([01]\\.[05])");

    private record Lines(int number, List<Supplier<Sample>> lines) implements SavedGame {
        @Override
        public int size() {
            return lines.size();
        }

        @Override
        public List<Sample> samples() {
            return lines.stream().map(Supplier::get).toList();
        }
    }

    void forEach(Consumer<? super SavedGame> action) throws IOException {
        try (BufferedReader reader =
                new BufferedReader(new InputStreamReader(Files.newInputStream(path), StandardCharsets.UTF_8))) {
            Lines game = null;
            String line = reader.readLine();
            for (long number = 1; line != null; number++) {
                Matcher fields = LINE.matcher(line);
                line = reader.readLine();
                if (!fields.matches()) {
                    if (line != null || number == 1) {
                        throw refusal(number, "not a self-play position");
                    }
                    continue;
                }
                int gameNumber = Integer.parseInt(fields.group(1));
                if (game != null && game.number() != gameNumber) {
                    action.accept(game);
                    game = null;
                }
                game = game == null ? new Lines(gameNumber, new ArrayList<>()) : game;
                long lineNumber = number;
                game.lines().add(() -> sample(fields, lineNumber));
            }
            if (game != null) {
                action.accept(game);
            }
        }
    }

    private Sample sample(Matcher fields, long line) {
        try {
            Position position = rules.ruleset(fields.group(2)).parse(fields.group(3));
            Turn best =
                    GameRecord.from(position).play(fields.group(4)).lastTurn().orElseThrow();
            return new Sample(position, best, score(fields), Double.parseDouble(fields.group(8)));
        } catch (InputException e) {
            throw refusal(line, String.valueOf(e.getMessage()));
        }
    }

    /** Centipoints, or {@code #N} and {@code #-N} for a forced win and loss. */
    private static Score score(Matcher fields) {
        boolean negative = !fields.group(6).isEmpty();
        int size = Integer.parseInt(fields.group(7));
        if (fields.group(5).isEmpty()) {
            return new Score.Estimate(negative ? -size : size);
        }
        return negative ? new Score.ForcedLoss(size) : new Score.ForcedWin(size);
    }

    private InputException refusal(long line, String problem) {
        return new InputException("bad-sample", path + ", line " + line + ": " + problem);
    }
}
