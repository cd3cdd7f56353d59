package org.igroteka.server.game;

import com.fasterxml.jackson.annotation.JsonRawValue;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.igroteka.core.GameRecord;
import org.igroteka.core.Position;
import org.igroteka.core.Side;
import org.igroteka.core.spi.Move;
import org.igroteka.core.spi.View;
import org.igroteka.server.base.Json;
import org.jspecify.annotations.Nullable;

/** The actions of a game so far, and how they look to a client. */
public final class Play {
    private final GameRecord record;
    /** The positions that would draw if they stood once more. */
    private final Set<Object> seenTwice;

    private volatile @Nullable Shown shown;

    /**
     * A position as the API gives it.
     *
     * @param view JSON, written once however many are sent it
     * @param repeating the legal actions that would draw by repetition
     */
    public record Shown(
            String ruleset,
            @Nullable Side toAct,
            List<String> legal,
            @Nullable Result outcome,
            @JsonRawValue String view,
            List<String> repeating) {}

    private Play(GameRecord record, Set<Object> seenTwice) {
        this.record = record;
        this.seenTwice = seenTwice;
    }

    public static Play of(GameRecord record) {
        return new Play(record, withRepeats(Set.of(), record, 0));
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
        return Set.copyOf(found);
    }

    public GameRecord record() {
        return record;
    }

    Play then(String actions) {
        GameRecord next = record.play(actions);
        return new Play(next, withRepeats(seenTwice, next, record.size()));
    }

    /** The record as it stood after this many actions. */
    GameRecord at(int index) {
        GameRecord game = record;
        while (game.size() > index) {
            game = game.previous().orElseThrow();
        }
        return game;
    }

    boolean hasCompletedTurn() {
        return record.size() > 0
                && (record.position().isTurnStart() || record.undoTurn().size() > 0);
    }

    /** How this looks when the actions alone decide whether the game is over. */
    public Shown show() {
        Shown result = shown;
        if (result == null) {
            result = show(record.outcome().map(Result::of).orElse(null));
            shown = result;
        }
        return result;
    }

    Shown show(@Nullable Result outcome) {
        Position position = record.position();
        String ruleset = position.ruleset().id();
        View view = View.of(record);
        if (outcome != null) {
            View still = new View(
                    view.position(), view.turnStart(), view.board(), List.of(), view.lastTurn(), view.lastLabel());
            return new Shown(ruleset, null, List.of(), outcome, Json.write(still), List.of());
        }
        List<String> legal = view.moves().stream().map(Move::action).toList();
        List<String> repeating = seenTwice.isEmpty()
                ? List.of()
                : legal.stream().filter(this::repeats).toList();
        return new Shown(ruleset, position.toAct(), legal, null, Json.write(view), repeating);
    }

    private boolean repeats(String action) {
        Position next = record.position().play(action);
        return next.isTurnStart()
                && seenTwice.contains(next.repetitionKey())
                && next.outcome().isEmpty();
    }
}
