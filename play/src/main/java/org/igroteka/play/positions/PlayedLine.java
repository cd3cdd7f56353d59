package org.igroteka.play.positions;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.igroteka.core.GameRecord;
import org.igroteka.core.Position;
import org.igroteka.core.spi.Catalogue;
import org.igroteka.core.spi.Move;
import org.igroteka.core.spi.Presenter;
import org.igroteka.core.spi.View;
import org.jspecify.annotations.Nullable;

/** The actions of a game so far. Adding one, or describing the last position, costs the same however long it is. */
public final class PlayedLine {
    private final GameRecord record;
    private final Presenter presenter;
    /** The positions that would draw if they stood once more. */
    private final Set<Object> seenTwice;

    private volatile @Nullable PositionReply described;

    private PlayedLine(GameRecord record, Presenter presenter, Set<Object> seenTwice) {
        this.record = record;
        this.presenter = presenter;
        this.seenTwice = seenTwice;
    }

    public static PlayedLine of(GameRecord record, Catalogue catalogue) {
        return new PlayedLine(record, catalogue.presenter(record.start().game()), withRepeats(Set.of(), record, 0));
    }

    /** Adds the positions that stood for the second time after the first {@code from} actions. */
    private static Set<Object> withRepeats(Set<Object> known, GameRecord record, int from) {
        List<Object> found = new ArrayList<>();
        for (GameRecord game = record;
                game.size() > from;
                game = game.previous().orElseThrow()) {
            if (game.occurrences() > 1) {
                found.add(game.position().repetitionKey());
            }
        }
        if (found.isEmpty()) {
            return known;
        }
        found.addAll(known);
        return new HashSet<>(found);
    }

    public GameRecord record() {
        return record;
    }

    public Presenter presenter() {
        return presenter;
    }

    /** This line with one more action, or several of one turn joined by commas. */
    public PlayedLine then(String actions) {
        GameRecord next = record.play(actions);
        return new PlayedLine(next, presenter, withRepeats(seenTwice, next, record.size()));
    }

    /** This line with only its first actions. */
    public PlayedLine cutTo(int index) {
        GameRecord earlier = at(index);
        return new PlayedLine(earlier, presenter, withRepeats(Set.of(), earlier, 0));
    }

    /** The record as it stood after this many actions. */
    public GameRecord at(int index) {
        GameRecord game = record;
        while (game.size() > index) {
            game = game.previous().orElseThrow();
        }
        return game;
    }

    /** The number of whole turns, counted no further than {@code most}. */
    public int turnsCompleted(int most) {
        int turns = 0;
        GameRecord game = record.position().isTurnStart() ? record : record.undoTurn();
        for (; game.size() > 0 && turns < most; game = game.undoTurn()) {
            turns++;
        }
        return turns;
    }

    public PositionReply describe() {
        PositionReply reply = described;
        if (reply == null) {
            reply = newReply();
            described = reply;
        }
        return reply;
    }

    private PositionReply newReply() {
        Position position = record.position();
        View view = View.of(record, presenter);
        List<String> legal = view.moves().stream().map(Move::action).toList();
        List<String> repeating = seenTwice.isEmpty()
                ? List.of()
                : legal.stream().filter(this::repeats).toList();
        Result outcome = record.outcome().map(Result::of).orElse(null);
        return new PositionReply(
                position.ruleset().id(), outcome == null ? position.toAct() : null, legal, outcome, view, repeating);
    }

    private boolean repeats(String action) {
        Position next = record.position().play(action);
        return next.isTurnStart()
                && seenTwice.contains(next.repetitionKey())
                && next.outcome().isEmpty();
    }
}
