package org.igroteka.protocols.client;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.igroteka.core.GameRecord;
import org.igroteka.core.Ruleset;
import org.igroteka.core.Side;
import org.igroteka.core.engine.Limits;
import org.igroteka.core.spi.Quote;
import org.igroteka.protocols.UciDialect;

/** Another program's engine over UCI or UGI. Unless told otherwise it gets one thread and does not ponder. */
public final class UciClient implements Player {
    private static final Pattern OPTION = Pattern.compile("option\\s+name\\s+(.{1,100}?)\\s+type\\s+(.*)");
    private static final Pattern SPIN = Pattern.compile("spin\\b.*\\bmin (-?\\d{1,18}) max (-?\\d{1,18})");
    private static final Pattern SCORE = Pattern.compile("\\bscore (cp|mate) (-?\\d{1,6})\\b");
    /** A remark, or a line other than the best. */
    private static final Pattern ASIDE = Pattern.compile("\\bstring\\b|\\bmultipv (?!1\\b)");

    private static final Pattern SPACES = Pattern.compile("\\s+");
    private static final String VARIANT = "UCI_Variant";
    private static final String OUR_REFUSAL = "info string error: ";
    private static final int MAX_OPTIONS = 1_000;

    private final UciDialect dialect;
    private final Launch launch;
    private final EngineProcess process;

    /** What follows {@code type} in each option's declaration. */
    private final Map<String, String> declared = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

    private boolean configured;
    private OptionalInt lastScore = OptionalInt.empty();

    public UciClient(UciDialect dialect, Launch launch, EngineLog log) {
        this.dialect = dialect;
        this.launch = launch;
        this.process = new EngineProcess(launch, log);
    }

    @Override
    public void newGame(GameRecord opening, long seed) throws EngineFault {
        if (!configured) {
            greet();
            configure(opening.start().ruleset());
            awaitReady();
            configured = true;
        }
        process.send(dialect.newGame());
        awaitReady();
        process.noteDescendants();
    }

    private void greet() throws EngineFault {
        process.send(dialect.greeting());
        process.expect(dialect.greetingEnd(), launch.timeout());
        for (String line = process.nextLine(); !line.equals(dialect.greetingEnd()); line = process.nextLine()) {
            Matcher option = OPTION.matcher(line);
            if (option.matches() && declared.size() < MAX_OPTIONS) {
                declared.put(option.group(1), option.group(2));
            }
        }
    }

    private void configure(Ruleset ruleset) throws EngineFault {
        Map<String, String> chosen = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        chosen.putAll(launch.options());
        Map<String, String> defaults = Map.of("Threads", "1", "Ponder", "false", "Ruleset", ruleset.id());
        defaults.forEach((name, value) -> {
            if (declared.containsKey(name) && !chosen.containsKey(name)) {
                set(name, value);
            }
        });
        launch.options().forEach((name, value) -> {
            if (!name.equalsIgnoreCase(VARIANT)) {
                set(name, value);
            }
        });
        // The variant goes last, because an earlier option may be what defines it.
        if (declared.containsKey(VARIANT) || chosen.containsKey(VARIANT)) {
            setVariant(chosen.getOrDefault(VARIANT, ruleset.game().id()));
        }
    }

    /** Fairy-Stockfish ignores a variant that it does not know, and would play chess and forfeit every game. */
    private void setVariant(String variant) throws EngineFault {
        if (declared.containsKey("VariantPath") && !offers(variant)) {
            greet();
            if (!offers(variant)) {
                throw launch.refusal("does not know the variant " + Quote.of(variant)
                        + "; give it the option VariantPath=FILE, naming a file that defines it");
            }
        }
        set(VARIANT, variant);
    }

    private boolean offers(String variant) {
        return List.of(SPACES.split(declared.getOrDefault(VARIANT, ""), -1)).contains(variant);
    }

    private void set(String name, String value) {
        String declaration = declared.get(name);
        if (declaration == null) {
            throw launch.unknownOption(name, declared.keySet());
        }
        // Engines drop a number that is out of range without a word, and the match would measure something else.
        Matcher spin = SPIN.matcher(declaration);
        if (spin.matches() && !isWithin(value, Long.parseLong(spin.group(1)), Long.parseLong(spin.group(2)))) {
            throw launch.refusal(
                    "takes " + name + " from " + spin.group(1) + " to " + spin.group(2) + ", not " + Quote.of(value));
        }
        process.send("setoption name " + name + (value.isEmpty() ? "" : " value " + value));
    }

    private static boolean isWithin(String value, long min, long max) {
        return value.matches("-?\\d{1,18}") && Long.parseLong(value) >= min && Long.parseLong(value) <= max;
    }

    private void awaitReady() throws EngineFault {
        process.send("isready");
        process.expect("readyok", launch.timeout());
        for (String line = process.nextLine(); !line.equals("readyok"); line = process.nextLine()) {
            if (!configured && line.startsWith(OUR_REFUSAL)) {
                throw launch.refusal("refused an option: " + line.substring(OUR_REFUSAL.length()));
            }
        }
    }

    @Override
    public void follow(GameRecord game) throws EngineFault {
        String start = game.start().text();
        boolean usual = start.equals(game.start().ruleset().game().start().text());
        StringBuilder line = new StringBuilder("position ").append(usual ? "startpos" : "fen " + start);
        line.append(game.size() == 0 ? "" : " moves");
        game.turns().forEach(turn -> line.append(' ').append(turn.notation()));
        process.send(line.toString());
        awaitReady();
    }

    @Override
    public String choose(GameRecord game, MoveRequest request) throws EngineFault {
        process.send(go(game.position().toAct(), request));
        process.expect("a move", request.timeout());
        lastScore = OptionalInt.empty();
        while (true) {
            String line = process.nextLine();
            String[] words = SPACES.split(line, 3);
            if (words[0].equals("bestmove")) {
                return words.length > 1 ? words[1] : "";
            }
            noteScore(line);
        }
    }

    private void noteScore(String line) {
        Matcher score = SCORE.matcher(line);
        if (score.find() && !ASIDE.matcher(line).find()) {
            int value = Integer.parseInt(score.group(2));
            lastScore = OptionalInt.of(score.group(1).equals("cp") ? value : Integer.signum(value) * FORCED_WIN);
        }
    }

    @Override
    public OptionalInt lastScore() {
        return lastScore;
    }

    private String go(Side mover, MoveRequest request) {
        Limits limits = request.limits();
        StringBuilder go = new StringBuilder("go");
        limits.clock().ifPresent(clock -> {
            for (Side side : Side.values()) {
                Duration left = side == mover
                        ? clock.remaining()
                        : request.opponentTime().orElseThrow();
                go.append(' ').append(dialect.time(side)).append(' ').append(Math.max(1, left.toMillis()));
            }
            for (Side side : Side.values()) {
                go.append(' ')
                        .append(dialect.increment(side))
                        .append(' ')
                        .append(clock.increment().toMillis());
            }
        });
        limits.moveTime().ifPresent(time -> go.append(" movetime ").append(Math.max(1, time.toMillis())));
        limits.depth().ifPresent(depth -> go.append(" depth ").append(depth));
        limits.nodes().ifPresent(nodes -> go.append(" nodes ").append(nodes));
        return go.toString();
    }

    @Override
    public void close() {
        process.close("quit");
    }
}
