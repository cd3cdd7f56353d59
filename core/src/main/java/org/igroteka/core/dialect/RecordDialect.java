package org.igroteka.core.dialect;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.igroteka.core.Game;
import org.igroteka.core.GameRecord;
import org.igroteka.core.Outcome;
import org.igroteka.core.Position;
import org.igroteka.core.Ruleset;

/** How one game's records are recognised, read and written. The defaults are those of chess PGN. */
public interface RecordDialect {
    /** Whether a word is shaped like the start of a move in this game and in no other. It need not be legal. */
    boolean looksLikeMove(String word);

    /** Whether a line, of which only the start may be given, is meant as a position string of this game. */
    boolean looksLikePosition(String line);

    /** A few short lines that teach a newcomer to write a move. */
    String notationHelp();

    /** The number that a record gives to the turn about to be played. */
    int moveNumber(GameRecord game);

    /** Whether each turn has a number and a line of its own. Otherwise both sides share a number. */
    default boolean numbersEveryTurn() {
        return false;
    }

    /** The tags that state a ruleset to other programs. Their names mark a record as one of this game. */
    default Map<String, String> rulesetTags(Ruleset ruleset) {
        return Map.of();
    }

    /**
     * The rules of a record that has no {@code Ruleset} tag. A bare position string comes as a {@code FEN} tag.
     *
     * @param words the words of its moves, in order
     */
    default Ruleset inferRuleset(Game game, Map<String, String> tags, List<String> words) {
        return game.ruleset(game.id());
    }

    /** The word that ends a record in place of each chess score: {@code 1-0}, {@code 0-1}, {@code 1/2-1/2}, {@code *}. */
    default Map<String, String> resultWords() {
        return Map.of();
    }

    /** Whether the next word on a line belongs to the move that the first word began. */
    default boolean continuesMove(Position position, String first, String next) {
        return false;
    }

    /** The turn that is forced here, if records may leave it out. */
    default Optional<String> omittedTurn(Position position) {
        return Optional.empty();
    }

    /** Whether a move is a pass, which some records add after the end of the game. */
    default boolean isPass(String move) {
        return false;
    }

    /** Starts to play a record's moves. */
    default Replay replay(GameRecord start) {
        return new Replay.Plain(start);
    }

    /** This game's formats besides PGN and its position string. */
    default List<RecordFormat> formats() {
        return List.of();
    }

    /** A game and its recorded result as the game string of the Universal Hive Protocol, if this game has one. */
    default Optional<String> gameString(GameRecord game, Optional<Outcome> outcome) {
        return Optional.empty();
    }
}
