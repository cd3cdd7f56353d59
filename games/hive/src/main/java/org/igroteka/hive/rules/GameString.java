package org.igroteka.hive.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.igroteka.core.GameRecord;
import org.igroteka.core.InputException;
import org.igroteka.core.Outcome;
import org.igroteka.core.Side;
import org.igroteka.core.spi.Quote;

/** UHP's whole game on one line: {@code Base+MLP;InProgress;Black[2];wS1;bG1 -wS1;wQ wS1/}. */
public final class GameString {
    private static final String BASE = "Base";
    private static final int HEADER_FIELDS = 3;
    private static final Pattern GAME_TYPE = Pattern.compile("(?i)Base(?:\\+([MLP]{1,3}))?");
    private static final Pattern STATE = Pattern.compile("(?i)(NotStarted|InProgress|Draw|WhiteWins|BlackWins)?");
    private static final Pattern TURN = Pattern.compile("(?i)((White|Black)\\[[0-9]{1,9}\\])?");
    private static final Pattern QUEEN = Pattern.compile("(?is)[wb]Q.*");

    private GameString() {}

    public static boolean looksLikeOne(String text) {
        return text.stripLeading().regionMatches(true, 0, BASE, 0, BASE.length());
    }

    /**
     * Replays a GameString or a bare GameType, past any repetition. The state and the turn are recomputed. The GameType
     * supplies the expansions if the ruleset has none, and a game that opens with a queen is not a tournament game.
     *
     * @throws InputException with the broken rule's code and the move's number
     */
    public static GameRecord read(HiveRuleset ruleset, String text) {
        List<String> fields = new ArrayList<>();
        for (String field : text.split(";", -1)) {
            fields.add(field.strip());
        }
        HiveRuleset rules = withGameType(ruleset, fields.get(0));
        requireField(fields, 1, STATE, " is not a game state");
        requireField(fields, 2, TURN, " is not a turn");
        List<String> moves = fields.stream()
                .skip(HEADER_FIELDS)
                .filter(move -> !move.isEmpty())
                .toList();
        boolean queenOpens =
                moves.stream().limit(2).anyMatch(move -> QUEEN.matcher(move).matches());
        GameRecord game = GameRecord.from(
                rules.withTournament(rules.tournament() && !queenOpens).start());
        for (String move : moves) {
            game = play(game, move);
        }
        return game;
    }

    /** The ruleset with the expansions of a GameType such as {@code Base+MLP}, refusing one that names others. */
    public static HiveRuleset withGameType(HiveRuleset ruleset, String gameType) {
        Matcher type = GAME_TYPE.matcher(gameType);
        if (!type.matches()) {
            throw Refusal.BAD_GAME_STRING.about(Quote.of(gameType) + " is not a game type");
        }
        HiveRuleset stated =
                HiveRuleset.base(ruleset.game()).withExpansions(type.group(1) == null ? "" : type.group(1));
        if (!ruleset.expansions().isEmpty() && ruleset.roster() != stated.roster()) {
            throw Refusal.GAME_TYPE_CONFLICT.about("a game of " + stated.gameType() + " does not suit " + ruleset.id());
        }
        return stated.withTournament(ruleset.tournament());
    }

    private static void requireField(List<String> fields, int index, Pattern form, String complaint) {
        if (index < fields.size() && !form.matcher(fields.get(index)).matches()) {
            throw Refusal.BAD_GAME_STRING.about(Quote.of(fields.get(index)) + complaint);
        }
    }

    private static GameRecord play(GameRecord game, String move) {
        try {
            return game.playLeniently(move);
        } catch (InputException refusal) {
            String message = "move " + (game.size() + 1) + ", " + Quote.of(move) + ": " + refusal.getMessage();
            throw new InputException(refusal.code(), message, refusal.cells().toArray(String[]::new));
        }
    }

    /**
     * The game with its state and turn, each move in its canonical spelling.
     *
     * @throws InputException with {@code bad-game-string} if the game began from a set-up position
     */
    public static String write(GameRecord game) {
        HiveRuleset ruleset = (HiveRuleset) game.start().ruleset();
        if (!game.start().equals(ruleset.start())) {
            throw Refusal.BAD_GAME_STRING.about("a game from a set-up position has no GameString");
        }
        String side = game.position().toAct() == Side.FIRST ? "White" : "Black";
        StringBuilder text = new StringBuilder(ruleset.gameType() + ";" + state(game) + ";" + side);
        text.append('[').append(game.size() / 2 + 1).append(']');
        game.actions().forEach(action -> text.append(';').append(action.notation()));
        return text.toString();
    }

    /** {@code NotStarted}, {@code InProgress}, {@code Draw}, {@code WhiteWins} or {@code BlackWins}. */
    public static String state(GameRecord game) {
        return game.outcome().map(GameString::state).orElse(game.size() == 0 ? "NotStarted" : "InProgress");
    }

    private static String state(Outcome outcome) {
        if (outcome instanceof Outcome.Win win) {
            return win.winner() == Side.FIRST ? "WhiteWins" : "BlackWins";
        }
        return "Draw";
    }
}
