package org.igroteka.server.game;

import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;
import org.igroteka.core.Position;
import org.igroteka.core.Ruleset;
import org.igroteka.core.Side;
import org.igroteka.core.engine.Limits;
import org.igroteka.core.spi.Catalogue;
import org.igroteka.server.base.Problem;
import org.igroteka.server.base.Secrets;
import org.jspecify.annotations.Nullable;

/** A request for a game, as it arrives. */
public record NewGame(
        @Nullable String ruleset,
        @Nullable Opponent opponent,
        @Nullable Integer level,
        @Nullable SideChoice side,
        @Nullable String position,
        @Nullable String name,
        @Nullable ClockChoice clock,
        @Nullable Boolean open) {

    private static final int DEFAULT_LEVEL = 3;
    private static final int MAX_INITIAL_SECONDS = 3 * 60 * 60;
    private static final int MAX_INCREMENT_SECONDS = 180;

    /** The side that the creator asks for. */
    public enum SideChoice {
        FIRST,
        SECOND,
        RANDOM
    }

    /** A time control that has yet to be checked. */
    public record ClockChoice(
            @Nullable Integer initialSeconds, @Nullable Integer incrementSeconds) {
        TimeControl checked() {
            int initial = Problem.required(initialSeconds, "clock.initialSeconds");
            int increment = Objects.requireNonNullElse(incrementSeconds, 0);
            return new TimeControl(
                    Problem.within("clock.initialSeconds", initial, 1, MAX_INITIAL_SECONDS),
                    Problem.within("clock.incrementSeconds", increment, 0, MAX_INCREMENT_SECONDS));
        }
    }

    Side chooseSide() {
        boolean second =
                side == SideChoice.RANDOM ? ThreadLocalRandom.current().nextBoolean() : side == SideChoice.SECOND;
        return second ? Side.SECOND : Side.FIRST;
    }

    /** Checks the request and seats its maker. The invite counts only if a friend is wanted. */
    Setup toSetup(Catalogue catalogue, Side creatorSide, Holder holder, String invite) {
        String rulesetId = Problem.required(ruleset, "ruleset");
        Opponent against = Problem.required(opponent, "opponent");
        Ruleset rules = catalogue.ruleset(rulesetId);
        Position start = position == null ? rules.start() : rules.parse(position);
        int computerLevel =
                Problem.within("level", Objects.requireNonNullElse(level, DEFAULT_LEVEL), 1, Limits.MAX_LEVEL);
        Seat creator = new Seat(Seat.checkName(name), holder, null);
        Seat other = switch (against) {
            case COMPUTER -> new Seat(null, null, computerLevel);
            case FRIEND -> Seat.EMPTY;
            case SELF -> new Seat(null, holder, null);
        };
        boolean invites = against == Opponent.FRIEND;
        return new Setup(
                start.ruleset().id(),
                position == null ? null : start.text(),
                against,
                BySide.of(seat -> seat == creatorSide ? creator : other),
                clock == null ? null : clock.checked(),
                invites ? Secrets.hash(invite) : null,
                invites && Objects.requireNonNullElse(open, false));
    }
}
