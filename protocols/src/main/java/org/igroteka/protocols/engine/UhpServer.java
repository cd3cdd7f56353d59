package org.igroteka.protocols.engine;

import java.io.InputStream;
import java.io.PrintWriter;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.igroteka.core.Action;
import org.igroteka.core.GameRecord;
import org.igroteka.core.InputException;
import org.igroteka.core.Position;
import org.igroteka.core.Turn;
import org.igroteka.core.engine.Engine;
import org.igroteka.core.engine.Limits;
import org.igroteka.core.engine.SearchListener;
import org.igroteka.core.spi.Catalogue;
import org.igroteka.hive.Hive;
import org.igroteka.hive.rules.GameString;
import org.igroteka.protocols.UhpGames;
import org.jspecify.annotations.Nullable;

/** The Hive engine over the Universal Hive Protocol. A command that is refused changes nothing. */
public final class UhpServer {
    private static final List<String> HELP = List.of(
            "info",
            "newgame [GameType or GameString]",
            "play MOVE",
            "pass",
            "validmoves",
            "bestmove [time hh:mm:ss | seconds S | depth N | nodes N]",
            "stop",
            "undo [N]",
            "options [get NAME | set NAME VALUE]",
            "perft N",
            "exit");

    /** The moves that the tournament opening restricts, even in a game that was loaded without it. */
    private static final int OPENING_MOVES = 2;

    private final String name;
    private final Console console;
    private final EngineHost host;
    private final List<NumberOption> options;
    private @Nullable GameRecord game;

    private UhpServer(String name, Console console, EngineHost host) {
        this.name = name;
        this.console = console;
        this.host = host;
        this.options = List.of(host.threads("NumThreads"), host.hash("TableSizeMiB"), host.level());
    }

    /**
     * Greets, then answers commands until {@code exit} or the end of input.
     *
     * @param onInterrupt is given what to run on SIGINT, which is how Mzinga's viewer cancels a search
     */
    public static void serve(String name, InputStream in, PrintWriter out, Consumer<Runnable> onInterrupt) {
        Console console = Console.open(in, out, "exit");
        onInterrupt.accept(console::interrupt);
        try (EngineHost host =
                new EngineHost(Hive.game(), Catalogue.of(Hive.game()).bench(Hive.game()))) {
            UhpServer server = new UhpServer(name, console, host);
            server.info();
            console.say("ok");
            host.startWarmUp();
            console.serve(server::reply, reason -> {
                console.say("err " + reason);
                console.say("ok");
            });
        }
    }

    private void reply(Command command) {
        if (!command.verb().equals("exit") && !command.verb().equals(Command.INTERRUPT)) {
            execute(command);
            console.say("ok");
        }
    }

    private void execute(Command command) {
        switch (command.verb()) {
            case "info" -> info();
            case "help" -> HELP.forEach(console::say);
            case "newgame" -> newGame(command.hasNext() ? command.rest() : "Base");
            case "play" -> play(command.next("a move") + " " + command.rest());
            case "pass" -> pass(command);
            case "validmoves" ->
                console.say(UhpGames.position(unfinishedGame()).legalActions().stream()
                        .map(Action::notation)
                        .collect(Collectors.joining(";")));
            case "bestmove" -> bestMove(command);
            case "stop" -> {} // It has had its effect by now.
            case "undo" -> undo(command);
            case "options" -> options(command);
            case "perft" -> perft(command);
            default -> throw command.unknown();
        }
    }

    private void info() {
        console.say("id " + name);
        console.say("Mosquito;Ladybug;Pillbug");
    }

    private void newGame(String text) {
        GameRecord read = UhpGames.read(text);
        host.readyEngine().reset();
        moveTo(read);
    }

    private void pass(Command command) {
        command.requireEnd();
        play("pass");
    }

    private void play(String move) {
        GameRecord before = unfinishedGame();
        try {
            Action action = UhpGames.position(before).parseAction(move.strip());
            moveTo(before.playLeniently(action.notation()));
        } catch (InputException e) {
            console.say("invalidmove " + e.getMessage());
        }
    }

    private void undo(Command command) {
        GameRecord earlier = game();
        long moves = command.hasNext() ? command.number("the number of moves", 1, Integer.MAX_VALUE) : 1;
        command.requireEnd();
        if (moves > earlier.size()) {
            throw Command.refusal("cannot undo " + moves + " of the " + earlier.size() + " moves played");
        }
        for (int i = 0; i < moves; i++) {
            earlier = earlier.undoTurn();
        }
        moveTo(earlier);
    }

    private void moveTo(GameRecord next) {
        console.say(GameString.write(next));
        game = next;
    }

    private void bestMove(Command command) {
        long began = System.nanoTime();
        GameRecord searched = unfinishedGame();
        Limits limits = command.hasNext() ? UhpLimits.read(command, host.limits()) : host.levelLimits();
        host.endWarmUp();
        Engine engine = host.engine();
        if (searched.size() < OPENING_MOVES) {
            limits = limits.withCandidates(UhpGames.position(searched).legalActions().stream()
                    .map(Turn::of)
                    .toList());
        }
        if (limits.moveTime().isPresent()) {
            limits = limits.withMoveTime(EngineHost.timeLeft(limits.moveTime().get(), host.takeTimeSpent(began)));
        }
        Interruptions interruptions =
                new Interruptions(console, limits, false, List.of("stop", Command.INTERRUPT), () -> {});
        SearchListener listener = new SearchListener() {
            @Override
            public boolean shouldStop() {
                return interruptions.mustStop();
            }
        };
        console.say(engine.search(searched, limits, listener).bestTurn().notation());
    }

    private void options(Command command) {
        if (!command.hasNext()) {
            options.forEach(option -> console.say(option.asUhp()));
            return;
        }
        boolean sets = command.accept("set");
        if (!sets && !command.accept("get")) {
            throw Command.refusal("options takes 'get NAME' or 'set NAME VALUE'");
        }
        NumberOption option = NumberOption.find(options, command.next("a name"));
        if (sets) {
            option.set(command.rest());
        }
        command.requireEnd();
        console.say(option.asUhp());
    }

    private void perft(Command command) {
        Position counted = UhpGames.position(game());
        int deepest = (int) command.number("depth", 0, Position.MAX_PERFT_DEPTH);
        command.requireEnd();
        host.endWarmUp();
        for (int depth = Math.min(1, deepest); depth <= deepest; depth++) {
            long began = System.nanoTime();
            long nodes = StoppablePerft.count(counted, depth, console);
            console.say(depth + " " + nodes + " " + (System.nanoTime() - began) / 1_000_000 + "ms");
        }
    }

    private GameRecord game() {
        if (game == null) {
            throw Command.refusal("no game is in progress; start one with newgame");
        }
        return game;
    }

    /** The game, unless no piece can move. A draw by repetition leaves it open, since other programs play on. */
    private GameRecord unfinishedGame() {
        GameRecord current = game();
        if (current.position().outcome().isPresent() || current.size() >= GameRecord.MAX_ACTIONS) {
            throw Command.refusal("the game is over");
        }
        return current;
    }
}
