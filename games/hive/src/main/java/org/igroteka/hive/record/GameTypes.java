package org.igroteka.hive.record;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.igroteka.hive.rules.GameString;
import org.igroteka.hive.rules.HiveRuleset;

/** The rules of a record from another program, which states its pieces at most and never its opening rule. */
final class GameTypes {
    private static final Pattern PIECE = Pattern.compile("[wb]([qsbgamlp])", Pattern.CASE_INSENSITIVE);
    private static final Pattern BETWEEN_PIECES = Pattern.compile("[ +;]");

    private GameTypes() {}

    /** The pieces of a game type such as {@code Base+MLP}. */
    static HiveRuleset stated(HiveRuleset base, String gameType) {
        return GameString.withGameType(base, gameType.replace(" ", ""));
    }

    /** The base pieces, and the expansions that stand in a position string or that these words begin with. */
    static HiveRuleset usedIn(HiveRuleset base, String position, List<String> words) {
        List<String> all = Stream.concat(words.stream(), Stream.of(BETWEEN_PIECES.split(position)))
                .toList();
        return base.withExpansions(
                kinds(all).filter(kind -> "mlpMLP".contains(kind)).collect(Collectors.joining()));
    }

    /** Adds the tournament opening, unless either side opens with its queen. Moves may come whole or word by word. */
    static HiveRuleset withOpeningOf(HiveRuleset pieces, List<String> moves) {
        return pieces.withTournament(kinds(moves).limit(2).noneMatch("q"::equalsIgnoreCase));
    }

    private static Stream<String> kinds(List<String> words) {
        return words.stream().map(PIECE::matcher).filter(Matcher::lookingAt).map(piece -> piece.group(1));
    }
}
