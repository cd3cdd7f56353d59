package org.igroteka.app.terminal;

import java.io.IOException;
import java.time.Duration;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.igroteka.core.GameRecord;
import org.igroteka.core.InputException;
import org.igroteka.core.Outcome;
import org.igroteka.core.Position;
import org.igroteka.core.Reason;
import org.igroteka.core.Side;
import org.igroteka.core.engine.Analysis;
import org.igroteka.core.engine.Engine;
import org.igroteka.core.engine.Limits;
import org.igroteka.core.record.AnnotatedGame;
import org.igroteka.core.spi.Catalogue;

/** One game between a person at a console and the computer. It stays open after the end, for saving or taking back. */
public final class TerminalGame {
    private static final Limits HINT = Limits.none().withMoveTime(Duration.ofSeconds(1));

    private final Console console;
    private final Narrator narrator;
    private final Completions completions;
    private final Engine engine;
    private final Side person;
    private final Computer computer;
    private final SavedGames files = new SavedGames();
    private GameRecord game;
    private boolean resigned;
    private boolean left;

    public TerminalGame(
            Console console, Catalogue games, Engine engine, Position start, Side person, Computer computer) {
        this.console = console;
        this.narrator = new Narrator(console, games, start.ruleset(), person);
        this.completions = new Completions(games.presenter(start.game()));
        this.engine = engine;
        this.person = person;
        this.computer = computer;
        this.game = GameRecord.from(start);
    }

    /** Returns when the person quits or input ends. */
    public void play() throws IOException {
        narrator.greet(computer.level());
        replyAndShow();
        while (!left && !console.isAbandoned()) {
            Optional<String> line =
                    console.readLine(narrator.prompt(game, outcome()), typed -> completions.of(game, typed));
            if (line.isEmpty()) {
                return;
            }
            try {
                obey(line.get().strip());
            } catch (InputException refusal) {
                narrator.refuse(refusal);
            }
        }
    }

    private void obey(String line) {
        String[] words = line.split("\\s+", 2);
        Optional<GameCommand> verb = GameCommand.named(words[0]);
        if (verb.isPresent()) {
            obey(verb.get(), words.length > 1 ? words[1] : "");
        } else if (!line.isEmpty()) {
            move(line);
        }
    }

    private void obey(GameCommand verb, String argument) {
        if (!argument.isEmpty() && verb != GameCommand.SAVE && verb != GameCommand.REPLACE) {
            throw new InputException("bad-command", "type " + verb.word() + " with nothing after it");
        }
        switch (verb) {
            case MOVES -> {
                requireUnfinished();
                narrator.listMoves(game);
            }
            case HINT -> narrator.hint(game.position(), think(HINT).bestTurn());
            case UNDO -> undo();
            case BOARD -> narrator.show(game, outcome());
            case SAVE, REPLACE ->
                console.println("Saved to " + files.save(record(), argument, verb == GameCommand.REPLACE));
            case RESIGN -> resign();
            case HELP -> narrator.help();
            case QUIT -> left = true;
        }
    }

    private void move(String typed) {
        requireUnfinished();
        game = game.play(typed.endsWith(",") ? typed.substring(0, typed.length() - 1) : typed);
        if (game.position().isTurnStart()) {
            narrator.lastTurn(game);
        }
        replyAndShow();
    }

    private void replyAndShow() {
        while (outcome().isEmpty() && game.position().toAct() != person) {
            Analysis reply = think(computer.limits());
            if (console.isAbandoned()) {
                return;
            }
            game = game.play(reply.bestTurn());
            narrator.lastTurn(game);
            computer.spend(reply.time())
                    .ifPresent(time -> console.println(String.format(
                            Locale.ROOT, "The computer's clock: %d:%02d", time.toMinutes(), time.toSecondsPart())));
        }
        narrator.show(game, outcome());
    }

    private Analysis think(Limits limits) {
        requireUnfinished();
        return engine.search(game, limits, new ThinkingListener(console));
    }

    /** Takes back a resignation, or one action of an unfinished turn, or else a whole turn and the reply to it. */
    private void undo() {
        if (resigned) {
            resigned = false;
        } else if (game.position().isTurnStart()) {
            game = beforeOwnLastTurn();
        } else {
            game = game.previous().orElseThrow();
        }
        console.println("Taken back.");
        narrator.show(game, outcome());
    }

    private GameRecord beforeOwnLastTurn() {
        for (GameRecord earlier = game; earlier.size() > 0; ) {
            earlier = earlier.undoTurn();
            if (earlier.position().toAct() == person) {
                return earlier;
            }
        }
        throw new InputException("nothing-to-undo", "you have no move to take back");
    }

    private void resign() {
        requireUnfinished();
        resigned = true;
        outcome().ifPresent(narrator::announce);
    }

    private void requireUnfinished() {
        if (outcome().isPresent()) {
            throw new InputException("game-over", "the game is over; you can undo, save or quit");
        }
    }

    private Optional<Outcome> outcome() {
        return resigned ? Optional.of(new Outcome.Win(person.opponent(), Reason.RESIGNATION)) : game.outcome();
    }

    private AnnotatedGame record() {
        String name = "Igroteka level " + computer.level();
        Map<String, String> tags = Map.of(
                "Date", LocalDate.now(ZoneId.systemDefault()).format(DateTimeFormatter.ofPattern("uuuu.MM.dd")),
                "White", person == Side.FIRST ? "Player" : name,
                "Black", person == Side.FIRST ? name : "Player");
        return new AnnotatedGame(tags, game.start(), AnnotatedGame.of(game).mainLine(), outcome());
    }
}
