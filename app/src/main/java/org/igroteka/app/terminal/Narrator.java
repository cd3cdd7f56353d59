package org.igroteka.app.terminal;

import java.util.List;
import java.util.Optional;
import org.igroteka.core.GameRecord;
import org.igroteka.core.InputException;
import org.igroteka.core.Outcome;
import org.igroteka.core.Position;
import org.igroteka.core.Ruleset;
import org.igroteka.core.Side;
import org.igroteka.core.Turn;
import org.igroteka.core.dialect.RecordDialect;
import org.igroteka.core.spi.Catalogue;
import org.igroteka.core.spi.Presenter;

/** Tells the person how the game stands. */
final class Narrator {
    private static final int WIDTH = 78;
    private static final int GAP = 3;

    private final Console console;
    private final Ruleset ruleset;
    private final Presenter presenter;
    private final RecordDialect dialect;
    private final Side person;

    Narrator(Console console, Catalogue games, Ruleset ruleset, Side person) {
        this.console = console;
        this.ruleset = ruleset;
        this.presenter = games.presenter(ruleset.game());
        this.dialect = games.dialect(ruleset.game());
        this.person = person;
    }

    void greet(int level) {
        console.println(
                "Playing " + ruleset.id() + " as " + presenter.sideName(person) + " against level " + level + ".");
        console.println("Type a move, or moves, hint, undo, save, help or quit.");
    }

    String prompt(GameRecord game, Optional<Outcome> outcome) {
        return outcome.isPresent() ? "> " : dialect.moveNumber(game) + ". " + presenter.sideName(person) + "> ";
    }

    void show(GameRecord game, Optional<Outcome> outcome) {
        String diagram = presenter.diagram(game.position(), console.isColoured());
        console.println("\n" + diagram.stripTrailing() + "\n");
        outcome.ifPresentOrElse(this::announce, () -> invite(game));
    }

    private void invite(GameRecord game) {
        List<String> legal = new Completions(presenter).legal(game);
        String choice = legal.size() == 1 ? "Only " + legal.get(0) + " is legal." : example(legal);
        if (!game.position().isTurnStart()) {
            console.println("Your turn goes on after " + spellLastTurn(game) + ". " + choice);
        } else if (legal.size() == 1 || game.undoTurn().undoTurn().size() == 0) {
            console.println("Your move. " + choice);
        } else {
            console.println(
                    game.occurrences() > 1 ? "Your move. If this position comes again, it is a draw." : "Your move.");
        }
    }

    private static String example(List<String> legal) {
        return "For example: " + legal.get(legal.size() / 2);
    }

    void lastTurn(GameRecord game) {
        boolean own = game.undoTurn().position().toAct() == person;
        console.println((own ? "You play " : "The computer plays ") + spellLastTurn(game));
    }

    void hint(Position position, Turn turn) {
        console.println("Hint: " + presenter.label(position, turn));
    }

    private String spellLastTurn(GameRecord game) {
        return presenter.label(game.undoTurn().position(), game.lastTurn().orElseThrow());
    }

    void announce(Outcome outcome) {
        String verdict = outcome.isWinFor(person) ? "You win" : "The computer wins";
        console.println((outcome instanceof Outcome.Draw ? "Draw" : verdict) + ": "
                + outcome.reason().code().replace('-', ' ') + ". You can undo, save or quit.");
    }

    void refuse(InputException refusal) {
        String advice = refusal.code().equals("bad-notation") ? " (help lists the commands)" : "";
        console.println("Refused: " + refusal.getMessage() + advice);
    }

    void listMoves(GameRecord game) {
        List<String> legal = new Completions(presenter).legal(game);
        int column = legal.stream().mapToInt(String::length).max().orElse(0) + GAP;
        int columns = WIDTH / column;
        for (int from = 0; from < legal.size(); from += columns) {
            StringBuilder row = new StringBuilder();
            for (String move : legal.subList(from, Math.min(legal.size(), from + columns))) {
                row.append(move).append(" ".repeat(column - move.length()));
            }
            console.println(row.toString().stripTrailing());
        }
    }

    void help() {
        console.println(dialect.notationHelp());
        console.println("Tab completes a move or a command.");
        console.println(GameCommand.table());
    }
}
