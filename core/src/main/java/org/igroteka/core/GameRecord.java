package org.igroteka.core;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A game so far: a start and the actions since, with the rules that need history. Playing returns a new record that
 * shares the old one, so keeping every version is cheap.
 *
 * <pre>{@code
 * GameRecord game = GameRecord.from(Vasarely.game().start()).play("e2e4").play("e9e7");
 * }</pre>
 */
public final class GameRecord {
    /** A game is drawn at this many actions. */
    public static final int MAX_ACTIONS = 5_000;

    private static final int DRAWING_OCCURRENCES = 3;

    private final @Nullable GameRecord previous;
    private final @Nullable Action lastAction;
    private final Position start;
    private final Position position;
    private final int size;
    private final @Nullable Object key;
    private final int keyHash;
    private final int occurrences;

    private GameRecord(@Nullable GameRecord previous, @Nullable Action lastAction, Position position) {
        this.previous = previous;
        this.lastAction = lastAction;
        this.position = position;
        this.start = previous == null ? position : previous.start;
        this.size = previous == null ? 0 : previous.size + 1;
        this.key = position.isTurnStart() ? position.repetitionKey() : null;
        this.keyHash = key == null ? 0 : key.hashCode();
        this.occurrences = 1 + (key == null ? 0 : occurrencesIn(previous, key, keyHash));
    }

    public static GameRecord from(Position start) {
        return new GameRecord(null, null, start);
    }

    private static int occurrencesIn(@Nullable GameRecord history, Object key, int keyHash) {
        for (GameRecord earlier = history; earlier != null; earlier = earlier.previous) {
            if (earlier.keyHash == keyHash && key.equals(earlier.key)) {
                return earlier.occurrences;
            }
        }
        return 0;
    }

    /**
     * Plays one action, or several of one turn joined by commas, all or nothing.
     *
     * @throws InputException with {@code game-over}, {@code turn-over}, or the code from {@link Position#parseAction}
     */
    public GameRecord play(String actions) {
        return extend(actions, true);
    }

    /** Plays an action, refusing it as {@link #play(String)} does. */
    public GameRecord play(Action action) {
        return play(action.notation());
    }

    /** Plays a turn, refusing it as {@link #play(String)} does. */
    public GameRecord play(Turn turn) {
        return play(turn.notation());
    }

    /** As {@link #play(String)}, but goes on past a draw that stops no piece, as games played elsewhere do. */
    public GameRecord playLeniently(String actions) {
        return extend(actions, false);
    }

    private GameRecord extend(String actions, boolean strict) {
        GameRecord game = this;
        // A turn is short, so the limit keeps a long run of commas cheap without changing what is refused.
        for (String text : actions.split(",", 16)) {
            if (game.size > size && game.position.isTurnStart()) {
                throw new InputException(CommonError.TURN_OVER, "the turn is over after " + game.lastAction);
            }
            game.requirePlayable(strict);
            Action action = game.position.parseAction(text.strip());
            game = new GameRecord(game, action, game.position.play(action));
        }
        return game;
    }

    private void requirePlayable(boolean strict) {
        Optional<Outcome> outcome = outcome();
        if (outcome.isPresent()
                && (strict || size >= MAX_ACTIONS || position.legalActions().isEmpty())) {
            throw new InputException(
                    CommonError.GAME_OVER, "the game is over: " + outcome.get().reason());
        }
    }

    public Position start() {
        return start;
    }

    /** The position now. */
    public Position position() {
        return position;
    }

    /** The number of actions played. */
    public int size() {
        return size;
    }

    /** The game before its last action, or nothing at the start. */
    public Optional<GameRecord> previous() {
        return Optional.ofNullable(previous);
    }

    public Optional<Action> lastAction() {
        return Optional.ofNullable(lastAction);
    }

    /** The game before its last turn, finished or not, or this game if nothing has been played. */
    public GameRecord undoTurn() {
        GameRecord game = previous == null ? this : previous;
        while (game.previous != null && !game.position.isTurnStart()) {
            game = game.previous;
        }
        return game;
    }

    /** How often the present position has stood at the start of a turn, this time included. */
    public int occurrences() {
        return occurrences;
    }

    /** How the game has ended by its rules. A win comes before a draw. */
    public Optional<Outcome> outcome() {
        Optional<Outcome> onBoard = position.outcome();
        if (onBoard.isPresent()) {
            return onBoard;
        }
        if (occurrences >= DRAWING_OCCURRENCES) {
            return Optional.of(new Outcome.Draw(Reason.REPETITION));
        }
        return size >= MAX_ACTIONS ? Optional.of(new Outcome.Draw(Reason.ACTION_LIMIT)) : Optional.empty();
    }

    /** The actions that {@link #play} accepts: none after the end. */
    public List<Action> legalActions() {
        return outcome().isPresent() ? List.of() : position.legalActions();
    }

    /** Every action played, in order. */
    public List<Action> actions() {
        return actionsFrom(0);
    }

    /** The actions played since the game had this {@link #size()}. It takes time for those alone. */
    public List<Action> actionsFrom(int index) {
        List<Action> actions = new ArrayList<>();
        for (GameRecord game = this; game.previous != null && game.size > index; game = game.previous) {
            game.lastAction().ifPresent(actions::add);
        }
        Collections.reverse(actions);
        return List.copyOf(actions);
    }

    /** The latest turn, finished or not, or nothing at the start. */
    public Optional<Turn> lastTurn() {
        return size == 0 ? Optional.empty() : Optional.of(new Turn(actionsFrom(undoTurn().size)));
    }

    /** The start and the position after each action. */
    public List<Position> positions() {
        return history().stream().map(GameRecord::position).toList();
    }

    /** The actions grouped into turns, of which only the last may be unfinished. */
    public List<Turn> turns() {
        List<Turn> turns = new ArrayList<>();
        List<Action> pending = new ArrayList<>();
        for (GameRecord game : history()) {
            game.lastAction().ifPresent(pending::add);
            if (!pending.isEmpty() && (game.position.isTurnStart() || game.size == size)) {
                turns.add(new Turn(pending));
                pending.clear();
            }
        }
        return List.copyOf(turns);
    }

    private List<GameRecord> history() {
        List<GameRecord> history = new ArrayList<>(size + 1);
        for (GameRecord game = this; game != null; game = game.previous) {
            history.add(game);
        }
        Collections.reverse(history);
        return history;
    }
}
