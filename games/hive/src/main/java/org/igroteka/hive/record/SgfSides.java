package org.igroteka.hive.record;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.igroteka.core.CommonError;
import org.igroteka.core.InputException;
import org.igroteka.core.Side;
import org.igroteka.core.spi.Quote;
import org.jspecify.annotations.Nullable;

/** The player and the colour that move first in a boardspace.net log become White, whatever the log calls them. */
final class SgfSides {
    private static final Pattern PIECE = Pattern.compile("([wb])?([qsbgamlp])([1-3])?");
    private static final String NUMBERED_KINDS = "sbga";

    private int firstPlayer;
    private String firstColour = "w";

    /** Notes who moves first, with the colour if the log gives it. */
    void beginWith(int player, @Nullable String colour) {
        firstPlayer = player;
        firstColour = colour != null ? colour : player == 0 ? "w" : "b";
    }

    int firstPlayer() {
        return firstPlayer;
    }

    Side of(int player) {
        return player == firstPlayer ? Side.FIRST : Side.SECOND;
    }

    /** The log's colour for a piece. Old files leave it out of the name, so that {@code b1} is a beetle. */
    static @Nullable String colourOf(String written, @Nullable String commandColour) {
        String colour = name(written).group(1);
        return colour != null ? colour : commandColour;
    }

    /** The standard name of a piece. With no colour anywhere, it is the one that was lifted or else the player's own. */
    String piece(String written, @Nullable String commandColour, int player, @Nullable String lifted) {
        Matcher name = name(written);
        String number = NUMBERED_KINDS.contains(name.group(2)) && name.group(3) != null ? name.group(3) : "";
        String bare = name.group(2).toUpperCase(Locale.ROOT) + number;
        String colour = colourOf(written, commandColour);
        if (colour != null) {
            return (colour.equals(firstColour) ? "w" : "b") + bare;
        }
        if (lifted != null && lifted.substring(1).equals(bare)) {
            return lifted;
        }
        return (of(player) == Side.FIRST ? "w" : "b") + bare;
    }

    private static Matcher name(String written) {
        Matcher name = PIECE.matcher(written);
        if (!name.matches()) {
            throw new InputException(CommonError.BAD_NOTATION, Quote.of(written) + " is not a piece");
        }
        return name;
    }
}
