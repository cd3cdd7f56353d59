package org.igroteka.lab.match;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.igroteka.core.InputException;
import org.igroteka.core.Side;
import org.igroteka.core.record.AnnotatedGame;
import org.igroteka.core.record.Pgn;
import org.igroteka.core.record.RecordException;
import org.igroteka.core.record.RecordReader;

/** A match's PGN, which is also all that resuming it needs. Each game is appended as it ends. */
final class MatchFile implements AutoCloseable {
    private static final String EVENT = "Igroteka match";
    private static final String FIRST_LINE = "[Event \"" + EVENT + "\"]";
    private static final String MATCH_ID = "MatchId";
    private static final String ROUND = "Round";
    private static final String FAULT = "TerminationDetails";

    private final Path path;
    private final Terms terms;
    private final RandomAccessFile file;

    MatchFile(Path path, Terms terms) throws IOException {
        this.path = path;
        this.terms = terms;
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
        if (file.length() > Integer.MAX_VALUE) {
            throw notOurs();
        }
        byte[] bytes = new byte[(int) file.length()];
        file.readFully(bytes);
        String text = new String(bytes, StandardCharsets.ISO_8859_1);
        int whole = endOfWholeGames(text);
        String torn = text.substring(whole);
        if (!FIRST_LINE.startsWith(torn) && !torn.startsWith(FIRST_LINE + "\n")) {
            throw notOurs();
        }
        List<GameResult> results = whole == 0 ? List.of() : read(bytes, whole);
        file.setLength(whole);
        return results;
    }

    /** A whole game ends with the blank line after its moves. The only other blank line follows a tag. */
    private static int endOfWholeGames(String text) {
        int blank = text.lastIndexOf("\n\n");
        if (blank > 0 && text.charAt(blank - 1) == ']') {
            blank = text.lastIndexOf("\n\n", blank - 1);
        }
        return blank < 0 ? 0 : blank + 2;
    }

    private List<GameResult> read(byte[] bytes, int length) throws IOException {
        RecordReader reader = new RecordReader(
                new ByteArrayInputStream(bytes, 0, length),
                List.of(terms.ruleset().game()));
        List<GameResult> results = new ArrayList<>();
        try {
            for (Optional<AnnotatedGame> game = reader.next(); game.isPresent(); game = reader.next()) {
                results.add(resultOf(game.get()));
            }
        } catch (RecordException e) {
            throw refusal("cannot be resumed: " + e.getMessage());
        }
        return results;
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

    void append(Referee.Played played) throws IOException {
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
