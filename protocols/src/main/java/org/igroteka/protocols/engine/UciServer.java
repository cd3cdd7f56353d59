package org.igroteka.protocols.engine;

import java.io.InputStream;
import java.io.PrintWriter;
import java.util.List;
import java.util.stream.Collectors;
import org.igroteka.core.Action;
import org.igroteka.core.Game;
import org.igroteka.core.GameRecord;
import org.igroteka.core.InputException;
import org.igroteka.core.Outcome;
import org.igroteka.core.Position;
import org.igroteka.core.Ruleset;
import org.igroteka.core.Side;
import org.igroteka.core.spi.Catalogue;
import org.igroteka.core.spi.Presenter;
import org.igroteka.core.spi.Quote;
import org.igroteka.protocols.UciDialect;
import org.igroteka.protocols.WholeTurns;

/** A game's engine over UCI or UGI. A command that is refused changes nothing. */
public final class UciServer {
    private final Presenter presenter;
    private final UciDialect dialect;
    private final String name;
    private final Console console;
    private final EngineHost host;
    private final UciOptions options;
    private Ruleset ruleset;
    private GameRecord game;

    private UciServer(
            Game played, Presenter presenter, UciDialect dialect, String name, Console console, EngineHost host) {
        this.presenter = presenter;
        this.dialect = dialect;
        this.name = name;
        this.console = console;
        this.host = host;
        this.ruleset = played.ruleset(played.id());
        this.game = GameRecord.from(ruleset.start());
        this.options = new UciOptions(played, host, this::changeRuleset);
    }

    /** Answers commands until {@code quit} or the end of input. */
    public static void serve(Game game, UciDialect dialect, String name, InputStream in, PrintWriter out) {
        Console console = Console.open(in, out, "quit");
        Catalogue catalogue = Catalogue.of(game);
        try (EngineHost host = new EngineHost(game, catalogue.bench(game))) {
            UciServer server = new UciServer(game, catalogue.presenter(game), dialect, name, console, host);
            host.startWarmUp();
            console.serve(server::execute, reason -> console.say("info string error: " + reason));
        }
    }

    private void execute(Command command) {
        switch (command.verb()) {
            case "isready" -> getReady();
            case "setoption" -> setOption(command);
            case "position" -> game = readPosition(command);
            case "go" -> go(command);
            case "query" -> console.say("response " + answer(command));
            case "d" -> draw();
            // The first three have had their effect by now, and the protocol lets an engine ignore the others.
            case "stop", "ponderhit", "quit", "debug", "register" -> {}
            default -> executeDialectWord(command);
        }
    }

    private void executeDialectWord(Command command) {
        if (command.verb().equals(dialect.greeting())) {
            console.say("id name " + name);
            console.say("id author the Igroteka developers");
            options.declarations().forEach(console::say);
            console.say(dialect.greetingEnd());
        } else if (command.verb().equals(dialect.newGame())) {
            game = GameRecord.from(ruleset.start());
            host.engine().reset();
        } else if (!command.isBlank()) {
            throw command.unknown();
        }
    }

    private void getReady() {
        host.readyEngine();
        console.say("readyok");
    }

    private void setOption(Command command) {
        if (!command.accept("name")) {
            throw Command.refusal("setoption needs 'name NAME value VALUE'");
        }
        String option = String.join(" ", command.until("value"::equals));
        options.set(option, command.accept("value") ? command.rest() : "");
    }

    private void changeRuleset(Ruleset wanted) {
        if (!wanted.equals(ruleset)) {
            game = GameRecord.from(wanted.start());
            ruleset = wanted;
            host.engine().reset();
        }
    }

    private GameRecord readPosition(Command command) {
        GameRecord read = GameRecord.from(readStart(command));
        if (command.accept("moves")) {
            for (int number = 1; command.hasNext(); number++) {
                try {
                    read = WholeTurns.play(read, command.next("a move"));
                } catch (InputException e) {
                    throw new InputException(e.code(), "move " + number + ", " + e.getMessage());
                }
            }
        }
        command.requireEnd();
        return read;
    }

    private Position readStart(Command command) {
        if (command.accept("startpos")) {
            return ruleset.start();
        }
        if (command.accept("fen")) {
            return ruleset.parse(String.join(" ", command.until("moves"::equals)));
        }
        throw Command.refusal("position needs 'startpos' or 'fen'");
    }

    private void go(Command command) {
        host.endWarmUp();
        if (command.accept("perft")) {
            int depth = (int) command.number("perft", 0, Position.MAX_PERFT_DEPTH);
            command.requireEnd();
            long nodes = depth == 0 ? 1 : divide(depth);
            console.say("");
            console.say("Nodes searched: " + nodes);
        } else {
            Go go = new Go(command, dialect, game);
            go.skipped().forEach(reason -> console.say("info string error: " + reason + "; skipped"));
            new UciSearch(console, go, game).run(host, options);
        }
    }

    private long divide(int depth) {
        long total = 0;
        for (Action action : game.position().legalActions()) {
            long nodes = StoppablePerft.count(game.position().play(action), depth - 1, console);
            console.say(action + ": " + nodes);
            total += nodes;
        }
        return total;
    }

    private String answer(Command query) {
        String question = query.next("a question");
        return switch (question) {
            case "p1turn" -> String.valueOf(game.position().toAct() == Side.FIRST);
            case "gameover" -> String.valueOf(game.outcome().isPresent());
            case "result" -> game.outcome().map(UciServer::result).orElse("none");
            case "actions" -> legalActions(afterTurnBegun(query));
            case "position" -> afterTurnBegun(query).position().text();
            case "turnover" ->
                String.valueOf(
                        query.hasNext() && afterTurnBegun(query).position().isTurnStart());
            default ->
                throw Command.refusal("query takes p1turn, gameover, result, position, actions or turnover, not "
                        + Quote.of(question));
        };
    }

    /** The game after the actions that a query lists, which may stop anywhere within the mover's turn. */
    private GameRecord afterTurnBegun(Command query) {
        return query.hasNext() ? game.playLeniently(String.join(",", query.until(word -> false))) : game;
    }

    private String legalActions(GameRecord begun) {
        boolean turnOver = begun.size() > game.size() && begun.position().isTurnStart();
        List<Action> legal = turnOver ? List.of() : begun.position().legalActions();
        return legal.isEmpty() ? "none" : legal.stream().map(Action::notation).collect(Collectors.joining(" "));
    }

    private static String result(Outcome outcome) {
        if (outcome instanceof Outcome.Win win) {
            return win.winner() == Side.FIRST ? "p1win" : "p2win";
        }
        return "draw";
    }

    private void draw() {
        Position position = game.position();
        presenter.diagram(position, false).lines().forEach(console::say);
        console.say("Fen: " + position.text());
    }
}
