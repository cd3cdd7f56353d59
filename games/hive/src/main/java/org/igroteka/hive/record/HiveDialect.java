package org.igroteka.hive.record;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.igroteka.core.Action;
import org.igroteka.core.Game;
import org.igroteka.core.GameRecord;
import org.igroteka.core.Outcome;
import org.igroteka.core.Position;
import org.igroteka.core.Ruleset;
import org.igroteka.core.dialect.RecordDialect;
import org.igroteka.core.dialect.RecordFormat;
import org.igroteka.core.dialect.RecordText;
import org.igroteka.core.dialect.Replay;
import org.igroteka.hive.rules.HivePosition;
import org.igroteka.hive.rules.HiveRuleset;

/**
 * How Hive games are recorded. Of the two programs whose PGN this is, hivegame.com takes the result only from a chess
 * score in the tag, and Mzinga fails on a last line that is not one of its own words, so we write both.
 */
public final class HiveDialect implements RecordDialect {
    static final String PASS = "pass";

    private static final String GAME_TYPE = "GameType";
    private static final Pattern MOVE = Pattern.compile("(?:[wb][QSBGAMLP]|w[qsbgamlp])\\d?[!?,]{0,2}|pass");
    private static final Pattern POSITION =
            Pattern.compile("w" + RecordText.SPACE + "*$|(?:[wb] )?[wb][QSBGAMLP][\\w+]*@");
    private static final Map<String, String> RESULT_WORDS = Map.of(
            "1-0", GameStrings.WHITE_WINS,
            "0-1", GameStrings.BLACK_WINS,
            "1/2-1/2", GameStrings.DRAW,
            "*", GameStrings.IN_PROGRESS);

    private final HiveRuleset base;

    public HiveDialect(HiveRuleset base) {
        this.base = base;
    }

    @Override
    public boolean looksLikeMove(String word) {
        return MOVE.matcher(word).matches();
    }

    @Override
    public boolean looksLikePosition(String line) {
        return POSITION.matcher(line).lookingAt() || GameStrings.startsLikeOne(line);
    }

    @Override
    public String notationHelp() {
        return """
                A move names a piece, then a neighbour of its destination, with a mark on
                the side where it goes. The first piece needs only its name.
                  bS1 \\wQ  north-west of wQ    bS1 wQ/  north-east
                  bS1 -wQ  west                bS1 wQ-  east
                  bS1 /wQ  south-west          bS1 wQ\\  south-east
                  bB1 wQ   on top              pass     when nothing else is legal""";
    }

    @Override
    public int moveNumber(GameRecord game) {
        return game.size() + 1;
    }

    @Override
    public boolean numbersEveryTurn() {
        return true;
    }

    @Override
    public Map<String, String> rulesetTags(Ruleset ruleset) {
        return Map.of(GAME_TYPE, ((HiveRuleset) ruleset).gameType());
    }

    @Override
    public Ruleset inferRuleset(Game game, Map<String, String> tags, List<String> words) {
        String type = tags.getOrDefault(GAME_TYPE, "");
        String setUp = tags.getOrDefault("FEN", "");
        HiveRuleset pieces = type.isBlank() ? GameTypes.usedIn(base, setUp, words) : GameTypes.stated(base, type);
        // A record with these tags is ours, and would have named the tournament opening in a Ruleset tag.
        boolean ours = tags.containsKey("Variant") || !setUp.isBlank();
        return ours ? pieces : GameTypes.withOpeningOf(pieces, words);
    }

    @Override
    public Map<String, String> resultWords() {
        return RESULT_WORDS;
    }

    @Override
    public boolean continuesMove(Position position, String first, String next) {
        boolean opensGame =
                looksLikeMove(next) && ((HivePosition) position).stacks().isEmpty();
        return !opensGame && !first.equalsIgnoreCase(PASS) && !first.endsWith(",");
    }

    @Override
    public Optional<String> omittedTurn(Position position) {
        return mustPass(position) ? Optional.of(PASS) : Optional.empty();
    }

    private static boolean mustPass(Position position) {
        return position.legalActions().equals(List.of(new Action(PASS)));
    }

    @Override
    public boolean isPass(String move) {
        return move.equalsIgnoreCase(PASS);
    }

    @Override
    public Replay replay(GameRecord start) {
        return new Renumbering(start, Map.of());
    }

    @Override
    public List<RecordFormat> formats() {
        return List.of(new GameStrings(base), new SgfFormat(base));
    }

    @Override
    public Optional<String> gameString(GameRecord game, Optional<Outcome> outcome) {
        return Optional.of(GameStrings.write(game, outcome));
    }
}
