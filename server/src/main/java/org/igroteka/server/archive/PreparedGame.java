package org.igroteka.server.archive;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.igroteka.core.CommonError;
import org.igroteka.core.InputException;
import org.igroteka.core.Position;
import org.igroteka.core.Side;
import org.igroteka.core.Turn;
import org.igroteka.core.record.AnnotatedGame;
import org.igroteka.core.record.AnnotatedTurn;
import org.igroteka.core.record.Pgn;
import org.igroteka.core.spi.Catalogue;
import org.igroteka.play.analysis.Heading;
import org.igroteka.play.explorer.GameResult;
import org.igroteka.play.explorer.Visit;

/** A game with all that the archive stores of it worked out, so that a transaction has only to write. */
public record PreparedGame(long fingerprint, String kind, Heading heading, String pgn, List<Visit> visits) {
    private static final Pattern GAPS = Pattern.compile("[\\p{Cc}\\p{Z}]+");

    /** Refuses a record that has no moves. */
    public static PreparedGame of(AnnotatedGame game, Catalogue catalogue) {
        List<Turn> turns =
                game.mainLine().turns().stream().map(AnnotatedTurn::turn).toList();
        if (turns.isEmpty()) {
            throw new InputException(CommonError.BAD_RECORD, "it has no moves");
        }
        Position start = game.start();
        Heading heading = Heading.of(game);
        StringBuilder identity = new StringBuilder(String.join(
                "\n",
                heading.ruleset(),
                start.text(),
                playerKey(heading.first()),
                playerKey(heading.second()),
                heading.date(),
                game.tags().getOrDefault("Round", ""),
                GameResult.of(heading.outcome()).name()));
        turns.forEach(turn -> identity.append('\n').append(turn.notation()));
        return new PreparedGame(
                fingerprint(identity.toString().getBytes(StandardCharsets.UTF_8)),
                start.game().id(),
                heading,
                Pgn.write(game),
                Visit.allIn(start, turns, catalogue.folding(start.game())));
    }

    /** The first 64 bits of SHA-256. */
    public static long fingerprint(byte[] bytes) {
        try {
            return ByteBuffer.wrap(MessageDigest.getInstance("SHA-256").digest(bytes))
                    .getLong();
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }

    /** A name in the form in which names are compared. Russian writers use ё and е for each other. */
    static String playerKey(String name) {
        return oneLine(Normalizer.normalize(name, Normalizer.Form.NFKC))
                .toLowerCase(Locale.ROOT)
                .replace('ё', 'е');
    }

    /** A tag's text for a list, with nothing that a terminal would obey or PostgreSQL refuse. */
    static String oneLine(String text) {
        return GAPS.matcher(text).replaceAll(" ").strip();
    }

    GameResult result() {
        return GameResult.of(heading.outcome());
    }

    int day() {
        return Days.recorded(heading.date());
    }

    String player(Side side) {
        return oneLine(side == Side.FIRST ? heading.first() : heading.second());
    }
}
