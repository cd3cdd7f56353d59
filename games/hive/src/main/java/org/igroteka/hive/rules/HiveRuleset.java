package org.igroteka.hive.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.igroteka.core.Game;
import org.igroteka.core.Ruleset;
import org.igroteka.core.spi.RulesetId;
import org.igroteka.hive.board.Board;
import org.igroteka.hive.board.Pieces;

/**
 * Hive with its options.
 *
 * @param roster the set of pieces in the game
 * @param tournament whether the queen may not open
 */
public record HiveRuleset(Game game, int roster, boolean tournament) implements Ruleset {
    public static final String GAME_ID = "hive";

    private static final String TOURNAMENT = "tournament";

    /** No expansions, and any opening. */
    public static HiveRuleset base(Game game) {
        return new HiveRuleset(game, Pieces.BASE, false);
    }

    public static HiveRuleset of(Game game, String id) {
        HiveRuleset ruleset = base(game);
        for (String option : RulesetId.options(GAME_ID, id)) {
            if (option.equals(TOURNAMENT)) {
                ruleset = ruleset.withTournament(true);
            } else if (option.matches("[mlp]{1,3}")) {
                ruleset = ruleset.withExpansions(option);
            } else {
                throw RulesetId.unknownOption(GAME_ID, option, "the letters m, l and p, and tournament");
            }
        }
        return ruleset;
    }

    /** Adds the pieces with these letters, each M, L or P in either case. */
    public HiveRuleset withExpansions(String letters) {
        int pieces = roster;
        for (char letter : letters.toUpperCase(Locale.ROOT).toCharArray()) {
            pieces |= Pieces.ofKind(Pieces.LETTERS.indexOf(letter));
        }
        return new HiveRuleset(game, pieces, tournament);
    }

    public HiveRuleset withTournament(boolean tournament) {
        return new HiveRuleset(game, roster, tournament);
    }

    /** The letters of the expansion pieces, such as {@code MLP}, or none. */
    public String expansions() {
        StringBuilder letters = new StringBuilder();
        for (int kind = Pieces.MOSQUITO; kind < Pieces.KINDS; kind++) {
            if ((roster & Pieces.ofKind(kind)) != 0) {
                letters.append(Pieces.LETTERS.charAt(kind));
            }
        }
        return letters.toString();
    }

    /** UHP's name for these pieces, such as {@code Base+MLP}. */
    public String gameType() {
        return roster == Pieces.BASE ? "Base" : "Base+" + expansions();
    }

    @Override
    public String id() {
        List<String> options = new ArrayList<>();
        if (roster != Pieces.BASE) {
            options.add(expansions().toLowerCase(Locale.ROOT));
        }
        if (tournament) {
            options.add(TOURNAMENT);
        }
        return RulesetId.join(GAME_ID, options);
    }

    @Override
    public HivePosition start() {
        return new Table(this, emptyBoard(), Hex.CENTRE).position();
    }

    @Override
    public HivePosition parse(String text) {
        if (!GameString.looksLikeOne(text)) {
            return PositionString.read(this, text);
        }
        return ((HivePosition) GameString.read(this, text).position()).withTournament(tournament);
    }

    Board emptyBoard() {
        return new Board(roster, tournament);
    }

    @Override
    public String toString() {
        return id();
    }
}
