package org.igroteka.lab.match;

import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.List;
import java.util.OptionalInt;
import java.util.UUID;
import org.igroteka.core.GameRecord;
import org.igroteka.core.Ruleset;
import org.igroteka.core.Side;
import org.igroteka.protocols.client.Protocol;

/**
 * All that decides how each game of a match is played.
 *
 * @param entrants the two engines; results are given for the first
 * @param maxTurns the turns, both sides' and the opening's together, at which a game is called a draw
 * @param resignAt the lead, in centipoints, at which a game ends if both engines keep to it
 */
public record Terms(List<Entrant> entrants, Openings openings, Pace pace, int maxTurns, OptionalInt resignAt) {
    private static final Duration EXTERNAL_MOVE_TIME = Duration.ofMillis(100);

    /** Fits what was asked for to the engines: another program needs a limit, and rules that its protocol knows. */
    public static Terms agree(Entrant one, Entrant other, Openings openings, Pace pace, int maxTurns) {
        List<Entrant> entrants =
                one.name().equals(other.name()) ? List.of(one.numbered(1), other.numbered(2)) : List.of(one, other);
        if (!one.external() && !other.external()) {
            return new Terms(entrants, openings, pace, maxTurns, OptionalInt.empty());
        }
        Pace limited = pace.isUnlimited() ? pace.withMoveTime(EXTERNAL_MOVE_TIME) : pace;
        GameRecord start = openings.start();
        GameRecord adapted = Protocol.of(start.start().ruleset().game()).adapt(start, limited.limits());
        return new Terms(
                entrants,
                new Openings(adapted, openings.turns(), openings.seed()),
                limited,
                maxTurns,
                OptionalInt.empty());
    }

    public Terms resigningAt(int lead) {
        return new Terms(entrants, openings, pace, maxTurns, OptionalInt.of(lead));
    }

    /** The limits on each turn, and on a lead. */
    String describeLimits() {
        return pace.describe() + (resignAt.isPresent() ? ", resigning at " + resignAt.getAsInt() : "");
    }

    /** Which entrant, 0 or 1, has a side in a game. They swap within each pair. */
    static int entrantAt(int game, Side side) {
        return (side == Side.FIRST ? game : game + 1) % 2;
    }

    String nameAt(int game, Side side) {
        return entrants.get(entrantAt(game, side)).name();
    }

    Ruleset ruleset() {
        return openings.start().start().ruleset();
    }

    /** Equal for two runs whose games may be counted together. */
    String fingerprint() {
        List<Object> parts = List.of(
                entrants.stream().map(Entrant::identity).toList(),
                ruleset().id(),
                openings.start().position().text(),
                openings.turns(),
                openings.seed(),
                describeLimits(),
                maxTurns);
        return UUID.nameUUIDFromBytes(parts.toString().getBytes(StandardCharsets.UTF_8))
                .toString();
    }
}
