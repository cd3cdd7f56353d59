package org.igroteka.protocols;

import java.util.List;
import java.util.Optional;
import org.igroteka.core.Action;
import org.igroteka.core.GameRecord;
import org.igroteka.core.InputException;
import org.igroteka.core.Position;
import org.igroteka.core.Ruleset;
import org.igroteka.hive.Hive;
import org.igroteka.hive.rules.GameString;
import org.igroteka.hive.rules.HivePosition;
import org.igroteka.hive.rules.HiveRuleset;

/** Hive as UHP plays it: always with the tournament opening, though a game that opened with a queen can be loaded. */
public final class UhpGames {
    private static final HiveRuleset TOURNAMENT = HiveRuleset.base(Hive.game()).withTournament(true);
    private static final int DRAWING_OCCURRENCES = 3;

    private UhpGames() {}

    /** Reads a GameType or a GameString. */
    public static GameRecord read(String text) {
        return GameString.read(TOURNAMENT, text);
    }

    /** Reads a GameString with its moves, or a position string. */
    public static GameRecord read(Ruleset ruleset, String text) {
        return GameString.looksLikeOne(text)
                ? GameString.read((HiveRuleset) ruleset, text)
                : GameRecord.from(ruleset.parse(text));
    }

    public static String gameType(GameRecord game) {
        return ((HiveRuleset) game.start().ruleset()).gameType();
    }

    public static String gameString(GameRecord game) {
        return GameString.write(game);
    }

    /** Whether either side's first move was its queen's. */
    public static boolean opensWithQueen(GameRecord game) {
        return game.actions().stream().limit(2).anyMatch(UhpGames::isQueens);
    }

    /** This game after an opening with the queen, if its rules allow one. */
    public static Optional<GameRecord> queenOpening(GameRecord start) {
        return start.legalActions().stream()
                .filter(UhpGames::isQueens)
                .findFirst()
                .map(start::play);
    }

    private static boolean isQueens(Action move) {
        return move.notation().startsWith("Q", 1);
    }

    /** The present position, in which no queen may open whatever came before. */
    public static Position position(GameRecord game) {
        return ((HivePosition) game.position()).withTournament(true);
    }

    /**
     * The same moves under the tournament opening.
     *
     * @throws InputException if no UHP engine could be brought to this game move by move
     */
    public static GameRecord asTournament(GameRecord game) {
        if (!game.start().equals(game.start().ruleset().start())) {
            throw new InputException("bad-engine", "UHP cannot set up a position; give a GameString that leads to it");
        }
        GameRecord replayed = read(gameType(game));
        for (Action move : game.actions()) {
            replayed = replayed.playLeniently(move.notation());
        }
        return replayed;
    }

    /** Whether the pieces stand as they have twice before. Some engines call that a draw, whichever piece is frozen. */
    public static boolean looksRepeated(GameRecord game) {
        List<Object> keys = game.positions().stream().map(UhpGames::thawedKey).toList();
        return keys.stream().filter(keys.get(game.size())::equals).count() >= DRAWING_OCCURRENCES;
    }

    private static Object thawedKey(Position position) {
        return position.ruleset()
                .parse(position.text().replaceFirst(" frozen=\\S+", ""))
                .repetitionKey();
    }
}
