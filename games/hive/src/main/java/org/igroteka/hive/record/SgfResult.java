package org.igroteka.hive.record;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import org.igroteka.core.Outcome;
import org.igroteka.core.Reason;
import org.igroteka.core.Side;

/** Reads {@code RE}, which is prose in the player's language. Only a phrase whose meaning is known gives a result. */
record SgfResult(String prose, String white, String black) {
    /** Chinese and Japanese put no space beside a name, so their letters do not lengthen one. */
    private static final char FIRST_EAST_ASIAN_CHARACTER = 0x2E80;

    private static final int LONGEST_PHRASE = 300;
    private static final Pattern BEFORE_WINNER =
            Pattern.compile("(?:won by|win for|winner(?: is|:)?|gewonnen (?:von|door)"
                    + "|gagnée? par|remportée par|ganad[ao] por|ganh[ao] por|vencid[ao] por|vint[ao] da|wygrana przez|wygrał[a]?"
                    + "|vyhrál[a]?|vanns av|vunnet av|vundet af|выиграла?|выиграна|победила?|победа|победитель:?) *$");
    private static final Pattern AFTER_WINNER = Pattern.compile(
            " *(?:(?:has )?won(?! by (?!resign|time|forfeit))|wins|gewinnt|hat gewonnen|gagne|a gagné|gana|ganó|venceu|vince|ha vinto|wint|wygrał"
                    + "|voitti|nyert|выиграл|победил|が勝ち|の勝ち|获胜|獲勝|赢了)(?!'t)");
    private static final Pattern AFTER_LOSER =
            Pattern.compile(" *(?:(?:has )?(?:resigned|lost)|resigns|loses|ran out of time|сдался|сдалась|проиграл)");
    private static final Pattern DRAW =
            Pattern.compile("(?:^|\\P{L})(?:draw|drawn|tie|ничь\\p{L}+|remis\\p{L}?|unentschieden"
                    + "|nul|nulle|empate|tablas|patta|pareggio|gelijkspel)(?:$|\\P{L})|引き?分|和棋|平局|^0$|^1/2");
    private static final Pattern NO_DRAW = Pattern.compile("offer|declin|refus|\\bno");

    /**
     * The result, unless the phrase is unknown or speaks for both players.
     *
     * @param endsLikeDraw whether the log ends as that of a drawn game does
     */
    Optional<Outcome> outcome(boolean endsLikeDraw) {
        if (prose.length() > LONGEST_PHRASE) {
            return Optional.empty();
        }
        String text = prose.toLowerCase(Locale.ROOT);
        Optional<Outcome> won = winner(text).map(side -> new Outcome.Win(side, Reason.RECORDED));
        boolean namesOne =
                mentions(text, white).isEmpty() != mentions(text, black).isEmpty();
        boolean saysDraw = DRAW.matcher(text).find() && !NO_DRAW.matcher(text).find();
        boolean drawn = saysDraw || (endsLikeDraw && mentions(text, white).isEmpty() && !namesOne);
        return won.or(() -> drawn ? Optional.of(new Outcome.Draw(Reason.RECORDED)) : Optional.empty());
    }

    private Optional<Side> winner(String text) {
        // These are SGF's own forms, and chess scores.
        if (text.matches("[wb]\\+.*|1-0|0-1")) {
            return Optional.of(text.startsWith("w") || text.startsWith("1") ? Side.FIRST : Side.SECOND);
        }
        boolean first = wins(text, white, black);
        boolean second = wins(text, black, white);
        return first == second ? Optional.empty() : Optional.of(first ? Side.FIRST : Side.SECOND);
    }

    private static boolean wins(String text, String player, String opponent) {
        return follows(BEFORE_WINNER, text, player)
                || precedes(AFTER_WINNER, text, player)
                || precedes(AFTER_LOSER, text, opponent);
    }

    private static boolean follows(Pattern phrase, String text, String name) {
        return mentions(text, name).stream()
                .anyMatch(at -> phrase.matcher(text.substring(0, at)).find());
    }

    private static boolean precedes(Pattern phrase, String text, String name) {
        return mentions(text, name).stream()
                .anyMatch(at -> phrase.matcher(text.substring(at + lower(name).length()))
                        .lookingAt());
    }

    /** Where a name stands in the text as a whole word. */
    private static List<Integer> mentions(String text, String name) {
        List<Integer> mentions = new ArrayList<>();
        String sought = lower(name);
        for (int at = text.indexOf(sought); at >= 0 && !sought.isEmpty(); at = text.indexOf(sought, at + 1)) {
            if (!isInName(text, at - 1) && !isInName(text, at + sought.length())) {
                mentions.add(at);
            }
        }
        return mentions;
    }

    private static boolean isInName(String text, int at) {
        return at >= 0
                && at < text.length()
                && (Character.isLetterOrDigit(text.charAt(at)) || text.charAt(at) == '_')
                && text.charAt(at) < FIRST_EAST_ASIAN_CHARACTER;
    }

    private static String lower(String name) {
        return name.toLowerCase(Locale.ROOT);
    }
}
