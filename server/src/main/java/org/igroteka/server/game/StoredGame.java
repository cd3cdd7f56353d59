package org.igroteka.server.game;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.igroteka.core.GameRecord;
import org.igroteka.core.Position;
import org.igroteka.core.Ruleset;
import org.igroteka.core.Side;
import org.igroteka.core.spi.Catalogue;
import org.igroteka.server.base.Refusal;
import org.jspecify.annotations.Nullable;

/**
 * A game at one version: its setup with every entry of its log applied.
 *
 * @param ending an end that the actions do not show
 * @param rematch the id of the game that followed
 */
public record StoredGame(
        String id,
        Setup setup,
        long createdAt,
        Log log,
        BySide<Seat> seats,
        Play play,
        @Nullable Clocks clocks,
        Offers offers,
        @Nullable Result ending,
        @Nullable String rematch) {

    /** Where a game is in its life. */
    public enum Status {
        WAITING,
        PLAYING,
        OVER
    }

    static StoredGame begin(String id, Setup setup, long createdAt, Catalogue catalogue) {
        Ruleset ruleset = catalogue.ruleset(setup.ruleset());
        Position start = setup.start() == null ? ruleset.start() : ruleset.parse(setup.start());
        Clocks clocks = setup.clock() == null ? null : Clocks.start(setup.clock());
        return new StoredGame(
                id,
                setup,
                createdAt,
                Log.EMPTY,
                setup.seats(),
                Play.of(GameRecord.from(start)),
                clocks,
                Offers.NONE,
                null,
                null);
    }

    public StoredGame apply(Entry entry) {
        Event event = entry.event();
        Play nextPlay = playAfter(event);
        Position position = nextPlay.record().position();
        Result nextEnding = event instanceof Event.End end ? end.outcome() : ending;
        boolean over = nextEnding != null || nextPlay.record().outcome().isPresent();
        // Nobody's time runs until the first turn is done, because the host may be away when the friend joins.
        Side running = over || !nextPlay.hasCompletedTurn() ? null : position.toAct();
        boolean completesTurn = event instanceof Event.Act && position.isTurnStart();
        return new StoredGame(
                id,
                setup,
                createdAt,
                log.append(entry),
                event instanceof Event.Join join
                        ? seats.with(join.side(), new Seat(join.name(), join.holder(), null))
                        : seats,
                nextPlay,
                clocks == null ? null : clocks.after(entry.uptime(), completesTurn, running),
                offers.after(event, over),
                nextEnding,
                event instanceof Event.Rematch next ? next.rematch() : rematch);
    }

    private Play playAfter(Event event) {
        if (event instanceof Event.Act act) {
            return play.then(act.action());
        }
        return event instanceof Event.TakeBack back ? Play.of(play.at(back.index())) : play;
    }

    public int version() {
        return log.version();
    }

    public long updatedAt() {
        return log.last().map(Entry::at).orElse(createdAt);
    }

    public GameRecord record() {
        return play.record();
    }

    public Optional<Result> outcome() {
        return ending == null ? record().outcome().map(Result::of) : Optional.of(ending);
    }

    public Status status() {
        if (outcome().isPresent()) {
            return Status.OVER;
        }
        return hasEmptySeat() ? Status.WAITING : Status.PLAYING;
    }

    public boolean hasEmptySeat() {
        return seats.first().isEmpty() || seats.second().isEmpty();
    }

    /** Whether two people are playing this game apart, or are about to. */
    public boolean isLiveBetweenFriends() {
        return setup.opponent() == Opponent.FRIEND && status() != Status.OVER;
    }

    /** The side whose turn it is, or was when the game ended. */
    public Side mover() {
        return record().position().toAct();
    }

    /** The computer's level, if it is the computer's turn. */
    public Optional<Integer> computerToAct() {
        return Optional.ofNullable(seats.get(mover()).level()).filter(level -> status() == Status.PLAYING);
    }

    /** The sides that a caller may act for. */
    public List<Side> sidesOf(Credentials caller) {
        return Stream.of(Side.values())
                .filter(side -> caller.hold(seats.get(side).holder()))
                .toList();
    }

    /** The side that a caller acts for now, or the refusal of a caller who has none. */
    public Side requireSide(Credentials caller) {
        if (caller.token() == null && caller.playerKey() == null) {
            throw Refusal.NO_TOKEN.because("send the seat's token as 'Authorization: Bearer TOKEN'");
        }
        List<Side> sides = sidesOf(caller);
        if (sides.isEmpty()) {
            throw Refusal.WRONG_TOKEN.because("you hold no seat in this game");
        }
        return sides.contains(mover()) ? mover() : sides.get(0);
    }

    public Play.Shown show() {
        return ending == null ? play.show() : play.show(ending);
    }
}
