package org.igroteka.protocols.client;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import org.igroteka.core.Action;
import org.igroteka.core.GameRecord;
import org.igroteka.core.engine.Limits;
import org.igroteka.core.spi.Quote;
import org.igroteka.protocols.UhpGames;
import org.jspecify.annotations.Nullable;

/** Another program's Hive engine over UHP. Unless told otherwise it gets one thread and does not ponder. */
public final class UhpClient implements Player {
    /** The names are those of nokamute and of Mzinga; an engine is sent the ones that it lists. */
    private static final Map<String, String> FAIR_PLAY = Map.of(
            "NumThreads", "1",
            "BackgroundPondering", "False",
            "MaxHelperThreads", "None",
            "PonderDuringIdle", "Disabled",
            "ReportIntermediateBestMoves", "False");

    private record Reply(List<String> lines) {
        boolean isRefusal() {
            return lines.stream().anyMatch(line -> line.startsWith("err") || line.startsWith("invalidmove"));
        }

        String last() {
            return lines.isEmpty() ? "" : lines.get(lines.size() - 1);
        }
    }

    private final Launch launch;
    private final EngineProcess process;
    private UhpTime timeForm = UhpTime.SECONDS;
    /** The limits of its first timed move, which are those of the match. */
    private @Nullable Limits firstLimits;

    private boolean configured;
    private int movesSent;
    private String gameString = "";

    public UhpClient(Launch launch, EngineLog log) {
        this.launch = launch;
        this.process = new EngineProcess(launch, log);
    }

    @Override
    public void newGame(GameRecord opening, long seed) throws EngineFault {
        if (!configured) {
            read("its greeting", launch.timeout());
            configure();
            configured = true;
        }
        tell("newgame " + UhpGames.gameType(opening));
        movesSent = 0;
        process.noteDescendants();
    }

    private void configure() throws EngineFault {
        Map<String, String> spellings = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        for (String line : ask("options").lines()) {
            int end = line.indexOf(';');
            if (end > 0) {
                spellings.put(line.substring(0, end), line.substring(0, end));
            }
        }
        for (Map.Entry<String, String> option : FAIR_PLAY.entrySet()) {
            if (spellings.containsKey(option.getKey())) {
                ask("options set " + option.getKey() + " " + option.getValue());
            }
        }
        for (Map.Entry<String, String> option : launch.options().entrySet()) {
            String name = spellings.get(option.getKey());
            if (name == null) {
                throw launch.unknownOption(option.getKey(), spellings.keySet());
            }
            Reply reply = ask("options set " + name + " " + option.getValue());
            if (reply.isRefusal()) {
                throw launch.refusal("refused its option " + name + ": " + Quote.of(reply.last()));
            }
        }
    }

    @Override
    public void follow(GameRecord game) throws EngineFault {
        if (movesSent < 2 && UhpGames.opensWithQueen(game)) {
            // UHP lets no queen's opening be played, but some engines can load one.
            tell("newgame " + UhpGames.gameString(game));
            movesSent = game.size();
        }
        for (Action move : game.actions().subList(movesSent, game.size())) {
            tell("play " + move.notation());
        }
        movesSent = game.size();
    }

    @Override
    public boolean claimsRepetition(GameRecord game) {
        return gameString.contains(";Draw;") && UhpGames.looksRepeated(game);
    }

    @Override
    public String choose(GameRecord game, MoveRequest request) throws EngineFault {
        Limits limits = request.limits();
        Reply reply;
        if (limits.depth().isPresent()) {
            reply = bestMove("depth " + limits.depth().getAsInt(), request);
        } else if (limits.nodes().isPresent()) {
            reply = bestMove("nodes " + limits.nodes().getAsLong(), request);
            if (reply.isRefusal()) {
                throw launch.refusal("takes no node limit, which standard UHP lacks; use a time or a depth");
            }
        } else {
            reply = timedBestMove(request);
        }
        if (reply.isRefusal()) {
            throw new EngineFault(EngineFault.Kind.BAD_OUTPUT, "answered bestmove with " + Quote.of(reply.last()));
        }
        // Mzinga can follow a move with its depth and score.
        return reply.last().split(";", 2)[0];
    }

    private Reply timedBestMove(MoveRequest request) throws EngineFault {
        firstLimits = Objects.requireNonNullElse(firstLimits, request.limits());
        if (!timeForm.canExpress(firstLimits)) {
            throw launch.refusal("takes only whole seconds, so the two engines would not get the same time; use"
                    + " --movetime 1, a clock with an increment of a second, or --depth");
        }
        String limit = timeForm.limit(request.limits());
        Reply reply = bestMove(limit, request);
        Optional<UhpTime> another = timeForm.next();
        if (!reply.isRefusal() || !limit.contains(".") || another.isEmpty()) {
            return reply;
        }
        timeForm = another.get();
        return timedBestMove(request);
    }

    private Reply bestMove(String limit, MoveRequest request) throws EngineFault {
        process.send("bestmove " + limit);
        return read("a move", request.timeout());
    }

    private void tell(String command) throws EngineFault {
        Reply reply = ask(command);
        if (reply.isRefusal()) {
            throw new EngineFault(
                    EngineFault.Kind.BAD_OUTPUT, "answered " + Quote.of(command) + " with " + Quote.of(reply.last()));
        }
        gameString = reply.last();
    }

    private Reply ask(String command) throws EngineFault {
        process.send(command);
        return read("an answer to " + Quote.of(command), launch.timeout());
    }

    private Reply read(String awaited, Duration timeout) throws EngineFault {
        process.expect(awaited, timeout);
        List<String> lines = new ArrayList<>();
        for (String line = process.nextLine(); !line.equals("ok"); line = process.nextLine()) {
            if (!line.isEmpty()) {
                lines.add(line);
            }
        }
        return new Reply(lines);
    }

    @Override
    public void close() {
        process.close("exit");
    }
}
