package org.igroteka.lab.match;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.igroteka.core.InputException;
import org.igroteka.core.Side;
import org.igroteka.core.record.AnnotatedGame;
import org.igroteka.core.record.Pgn;
import org.igroteka.core.record.RecordException;
import org.igroteka.core.record.RecordReader;

/** A match's PGN, which is also all that resuming it needs. Each game is appended as it ends. */
final class MatchFile implements AutoCloseable {
    private static final String EVENT = "Igroteka match";
    private static final String FIRST_LINE = "[Event \"" + EVENT + "\"]\n";
    private static final String GAP = "\n\n";
    private static final int MAX_BYTES = 1 << 30;
    private static final String MATCH_ID = "MatchId";
    private static final String ROUND = "Round";
    private static final String FAULT = "TerminationDetails";

    private final Path path;
    private final Terms terms;
    private final RandomAccessFile file;

    MatchFile(Path path, Terms terms) throws IOException {
        this.path = path;
        this.terms = terms;
        if (Files.exists(path) && !Files.isRegularFile(path)) {
            throw refusal("is not a file");
        }
        this.file = new RandomAccessFile(path.toFile(), "rw");
    }

    /** Claims the file, and returns the games that it holds. A last game that was cut short is removed. */
    List<GameResult> begin(boolean resume) throws IOException {
        if (file.getChannel().tryLock() == null) {
            throw refusal("is being written by another match");
        }
        if (file.length() > 0 && !resume) {
            throw refusal("is not empty; add --resume to go on with its match, or name another file");
        }
        if (file.length() > MAX_BYTES) {
            throw refusal("is over 1 GB, which is too large to resume");
        }
        byte[] bytes = new byte[(int) file.length()];
        file.readFully(bytes);
        // One character for each byte, so that a place in the text is a place in the file.
        String text = new String(bytes, StandardCharsets.ISO_8859_1);
        int boundary = text.lastIndexOf(GAP + "[");
        int lastGame = boundary < 0 ? 0 : boundary + GAP.length();
        int length = isCutShort(text.substring(lastGame)) ? lastGame : text.length();
        List<GameResult> results;
        try {
            results = read(text.substring(0, length), this::resultOf);
        } catch (RecordException e) {
            throw refusal("cannot be resumed: " + e.getMessage());
        }
        file.setLength(length);
        return results;
    }

    /** Whether this is the beginning of one of this match's games, without the result that follows the moves. */
    private boolean isCutShort(String game) throws IOException {
        if (!FIRST_LINE.startsWith(game) && !game.startsWith(FIRST_LINE)) {
            throw notOurs();
        }
        if (game.contains(GAP) && !game.contains(terms.fingerprint())) {
            throw notOurs();
        }
        try {
            return !game.endsWith(GAP)
                    || !read(game, whole -> lastWord(Pgn.write(whole))).equals(List.of(lastWord(game)));
        } catch (RecordException e) {
            return true;
        }
    }

    private static String lastWord(String text) {
        String[] words = text.strip().split("\\s+", -1);
        return words[words.length - 1];
    }

    private <T> List<T> read(String text, Function<AnnotatedGame, T> keep) throws IOException {
        List<T> kept = new ArrayList<>();
        if (text.isEmpty()) {
            return kept;
        }
        RecordReader reader = new RecordReader(
                new ByteArrayInputStream(text.getBytes(StandardCharsets.ISO_8859_1)),
                List.of(terms.ruleset().game()));
        for (Optional<AnnotatedGame> game = reader.next(); game.isPresent(); game = reader.next()) {
            kept.add(keep.apply(game.get()));
        }
        return kept;
    }

    private GameResult resultOf(AnnotatedGame game) {
        String round = game.tags().getOrDefault(ROUND, "");
        if (!terms.fingerprint().equals(game.tags().get(MATCH_ID)) || !round.matches("[1-9][0-9]{0,8}")) {
            throw notOurs();
        }
        return new GameResult(
                Integer.parseInt(round) - 1,
                game.outcome().orElseThrow(this::notOurs),
                Optional.ofNullable(game.tags().get(FAULT)));
    }

    void append(GameRunner.Played played) throws IOException {
        GameResult result = played.result();
        Map<String, String> tags = new LinkedHashMap<>();
        tags.put("Event", EVENT);
        tags.put("Date", LocalDate.now(ZoneId.systemDefault()).toString().replace('-', '.'));
        tags.put(ROUND, Integer.toString(result.game() + 1));
        tags.put("White", terms.nameAt(result.game(), Side.FIRST));
        tags.put("Black", terms.nameAt(result.game(), Side.SECOND));
        terms.pace().timeControl().ifPresent(clock -> tags.put("TimeControl", clock));
        tags.put(MATCH_ID, terms.fingerprint());
        result.fault().ifPresent(fault -> tags.put(FAULT, fault));
        AnnotatedGame plain = AnnotatedGame.of(played.moves());
        String pgn = Pgn.write(new AnnotatedGame(tags, plain.start(), plain.mainLine(), Optional.of(result.outcome())));
        file.write((pgn + "\n").getBytes(StandardCharsets.UTF_8));
    }

    private InputException notOurs() {
        return refusal(
                "is not the record of this match: the engines, options, limits, openings and seed must be the same");
    }

    private InputException refusal(String problem) {
        return new InputException("bad-match-file", path + " " + problem);
    }

    @Override
    public void close() throws IOException {
        file.close();
    }
}
