package org.igroteka.play.games;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.igroteka.core.GameRecord;
import org.igroteka.core.Position;
import org.igroteka.core.Reason;
import org.igroteka.core.Ruleset;
import org.igroteka.core.Side;
import org.igroteka.core.spi.Catalogue;
import org.igroteka.play.positions.PlayedLine;
import org.igroteka.play.positions.Result;
import org.jspecify.annotations.Nullable;

/**
 * A game at one version: its setup with every entry of its log applied.
 *
 * @param updatedAt the time of the last event up to the game's end; talk of a rematch does not count
 * @param ending an end that the actions do not show
 * @param rematch the id of the game that followed
 */
public record StoredGame(
        Origin origin,
        long updatedAt,
        Log log,
        BySide<Seat> seats,
        PlayedLine line,
        @Nullable Clocks clocks,
        Offers offers,
        @Nullable Result ending,
        @Nullable String rematch) {
    private static final Result CALLED_OFF = new Result(null, Reason.ABORTED.code());

    /**
     * What never changes in a game.
     *
     * @param oldClockEvents how many of its first events happened under the clock rules of release 0.1.0, where the
     *     second side's first turn was timed and a take-back returned no time. They keep the times that they had.
     */
    public record Origin(String id, Setup setup, long createdAt, int oldClockEvents) {}

    public static StoredGame begin(String id, Setup setup, long createdAt, Catalogue catalogue) {
        return begin(new Origin(id, setup, createdAt, 0), catalogue);
    }

    public static StoredGame begin(Origin origin, Catalogue catalogue) {
        Setup setup = origin.setup();
        Ruleset ruleset = catalogue.ruleset(setup.ruleset());
        Position start = setup.start() == null ? ruleset.start() : ruleset.parse(setup.start());
        Clocks clocks = setup.clock() == null ? null : Clocks.start(setup.clock());
        PlayedLine line = PlayedLine.of(GameRecord.from(start), catalogue);
        return new StoredGame(
                origin, origin.createdAt(), Log.EMPTY, setup.seats(), line, clocks, Offers.NONE, null, null);
    }

    public StoredGame apply(Entry entry) {
        Event event = entry.event();
        PlayedLine nextLine = lineAfter(event);
        Result nextEnding = endingAfter(event);
        boolean over = nextEnding != null || nextLine.record().outcome().isPresent();
        Side running = over || !bothHaveMoved(nextLine)
                ? null
                : nextLine.record().position().toAct();
        return new StoredGame(
                origin,
                over && status() == GameStatus.OVER ? updatedAt : entry.at(),
                log.append(entry),
                event instanceof Event.Join join
                        ? seats.with(join.side(), Seat.person(join.name(), join.holder()))
                        : seats,
                nextLine,
                clocks == null
                        ? null
                        : clocksAfter(clocks, entry, nextLine.record()).run(running),
                offers.after(event, over),
                nextEnding,
                event instanceof Event.Rematch next ? next.rematch() : null);
    }

    private @Nullable Result endingAfter(Event event) {
        if (event instanceof Event.DeclineChallenge) {
            return CALLED_OFF;
        }
        return event instanceof Event.End end ? end.outcome() : ending;
    }

    private PlayedLine lineAfter(Event event) {
        if (event instanceof Event.Action action) {
            return line.then(action.action());
        }
        return event instanceof Event.TakeBack back ? line.cutTo(back.index()) : line;
    }

    private Clocks clocksAfter(Clocks before, Entry entry, GameRecord next) {
        boolean oldRules = entry.version() <= origin.oldClockEvents();
        boolean ranEarly = oldRules && status() == GameStatus.PLAYING && line.turnsCompleted(2) == 1;
        Clocks now = (ranEarly ? before.run(mover()) : before).at(entry.uptime());
        if (entry.event() instanceof Event.TakeBack back) {
            return oldRules ? now.takeBackKeepingTimes(back.index()) : now.takeBack(back.index());
        }
        return entry.event() instanceof Event.Action && next.position().isTurnStart() ? now.endTurn(next.size()) : now;
    }

    /** Until then no clock runs, because either player may be away when the game begins. */
    private static boolean bothHaveMoved(PlayedLine line) {
        return line.turnsCompleted(2) == 2;
    }

    /** This game once its rematch has been deleted, when the players may start another. */
    public StoredGame withoutRematch() {
        return new StoredGame(origin, updatedAt, log, seats, line, clocks, offers, ending, null);
    }

    /** The same game again, with the sides swapped. It belongs to no tournament. */
    public Setup rematchSetup() {
        Setup old = setup();
        BySide<Seat> swapped = BySide.of(side -> seats.get(side.opponent()));
        Listing listing = old.listing() == null ? null : new Listing(old.rated(), null, null);
        return new Setup(old.ruleset(), old.start(), old.opponent(), swapped, old.clock(), null, false, listing);
    }

    public String id() {
        return origin.id();
    }

    public Setup setup() {
        return origin.setup();
    }

    public long createdAt() {
        return origin.createdAt();
    }

    public int version() {
        return log.version();
    }

    public GameRecord record() {
        return line.record();
    }

    public Optional<Result> outcome() {
        return ending == null ? record().outcome().map(Result::of) : Optional.of(ending);
    }

    public GameStatus status() {
        if (outcome().isPresent()) {
            return GameStatus.OVER;
        }
        return hasEmptySeat() ? GameStatus.WAITING : GameStatus.PLAYING;
    }

    public boolean hasEmptySeat() {
        return seats.first().isEmpty() || seats.second().isEmpty();
    }

    /** Whether two people are playing this game apart, or are about to. */
    public boolean isLiveBetweenFriends() {
        return setup().opponent() == Opponent.FRIEND && status() != GameStatus.OVER;
    }

    /** Whether it is still waiting for a side's first turn. */
    public boolean hasNotBegun() {
        return status() != GameStatus.OVER && !bothHaveMoved(line);
    }

    public boolean canAbort() {
        return hasNotBegun() && setup().tournament() == null;
    }

    /** Whether it ended with no result, not even a draw. */
    public boolean wasCalledOff() {
        return CALLED_OFF.equals(ending);
    }

    /** The uptime at which a flag falls, if a clock is running. */
    public @Nullable Long deadline() {
        return clocks == null ? null : clocks.deadline();
    }

    /** The side whose turn it is, or was when the game ended. */
    public Side mover() {
        return record().position().toAct();
    }

    /** The computer's level, if it is the computer's turn. */
    public Optional<Integer> computerToAct() {
        return Optional.ofNullable(seats.get(mover()).level()).filter(level -> status() == GameStatus.PLAYING);
    }

    /** The sides that people play, and so those of whoever has the device in a game that never leaves it. */
    public List<Side> peopleSides() {
        return Stream.of(Side.values())
                .filter(side -> seats.get(side).holder() != null)
                .toList();
    }

    /** The side that the holder of these seats, one or both, acts for now. */
    public Side actingSide(List<Side> mine) {
        return mine.contains(mover()) ? mover() : mine.get(0);
    }
}
