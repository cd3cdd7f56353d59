package org.igroteka.lab.selfplay;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import org.igroteka.core.Game;
import org.igroteka.core.InputException;

/**
 * A growing file of self-play games: two lines of text that name the format and the settings, then each game as its
 * length in 32 bits and a {@link PlayedGame}. A last game that is cut short, or still being written, is ignored.
 */
public record SelfPlayFile(Path path) {
    private static final String FIRST_LINE = "Igroteka self-play 1\n";
    private static final int MAX_HEADER_BYTES = 1 << 16;
    private static final int MAX_GAME_BYTES = 1 << 20;

    static byte[] header(SelfPlaySettings settings) {
        return (FIRST_LINE + settings.text() + "\n").getBytes(StandardCharsets.UTF_8);
    }

    static byte[] frame(PlayedGame game) throws IOException {
        byte[] bytes = game.toBytes();
        return ByteBuffer.allocate(Integer.BYTES + bytes.length)
                .putInt(bytes.length)
                .put(bytes)
                .array();
    }

    /** Streams the games, which must be of this game. */
    public void forEach(Game game, Consumer<? super SavedGame> action) throws IOException {
        if (!Files.isRegularFile(path)) {
            throw new InputException("no-file", "there is no " + path + "; make it with 'igroteka lab selfplay'");
        }
        Optional<SelfPlaySettings> settings = settings(game);
        if (settings.isPresent()) {
            try (InputStream in = Files.newInputStream(path)) {
                readGames(in, settings.get(), action);
            }
        } else if (Files.size(path) > 0) {
            new TextSelfPlay(path, game).forEach(action);
        }
    }

    /** The settings in the header. Empty if there is no file, or it is not in this format. */
    public Optional<SelfPlaySettings> settings(Game game) throws IOException {
        if (!Files.isRegularFile(path)) {
            return Optional.empty();
        }
        String start;
        try (InputStream in = Files.newInputStream(path)) {
            start = new String(in.readNBytes(MAX_HEADER_BYTES), StandardCharsets.UTF_8);
        }
        int end = start.indexOf('\n', FIRST_LINE.length());
        if (!start.startsWith(FIRST_LINE) || end < 0) {
            return Optional.empty();
        }
        String text = start.substring(FIRST_LINE.length(), end);
        return Optional.of(SelfPlaySettings.parse(text, game)
                .orElseThrow(() -> refusal("holds self-play of " + text.split(" ", 2)[0] + ", not of " + game.id())));
    }

    /** Reads the file from its first byte, and returns the length of what is whole. */
    long readGames(InputStream file, SelfPlaySettings settings, Consumer<? super SavedGame> action) throws IOException {
        InputStream in = new BufferedInputStream(file);
        long whole = in.readNBytes(header(settings).length).length;
        for (byte[] size = in.readNBytes(Integer.BYTES);
                size.length == Integer.BYTES;
                size = in.readNBytes(Integer.BYTES)) {
            int length = ByteBuffer.wrap(size).getInt();
            if (length <= 0 || length > MAX_GAME_BYTES) {
                throw damagedAt(whole);
            }
            byte[] bytes = in.readNBytes(length);
            if (bytes.length < length) {
                break;
            }
            action.accept(decode(bytes, settings, whole));
            whole += Integer.BYTES + length;
        }
        return whole;
    }

    private PlayedGame decode(byte[] bytes, SelfPlaySettings settings, long offset) {
        try {
            return PlayedGame.fromBytes(bytes, settings);
        } catch (IOException e) {
            throw damagedAt(offset);
        }
    }

    private InputException damagedAt(long offset) {
        return refusal("is damaged at byte " + offset + "; cut it to that length to keep the games before");
    }

    InputException refusal(String problem) {
        return new InputException("bad-sample", path + " " + problem);
    }
}
