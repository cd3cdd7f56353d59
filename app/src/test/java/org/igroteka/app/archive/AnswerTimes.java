package org.igroteka.app.archive;

import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.igroteka.core.Position;
import org.igroteka.core.record.AnnotatedGame;
import org.igroteka.core.record.RecordReader;
import org.igroteka.hive.Hive;

/** Times a server's answers about an archive of {@link GeneratedGames}. docs/archive.md says how to run it. */
public final class AnswerTimes {
    private static final int WARM_UP = 200;
    private static final int MEASURED = 500;
    private static final List<String> RESULTS = List.of("first", "second", "draw");

    private final String server;
    private final int games;
    private final SplittableRandom random = new SplittableRandom(1);

    private AnswerTimes(String server, int games) {
        this.server = server;
        this.games = games;
    }

    /** The arguments are the server's address, and the number of games that were generated. */
    public static void main(String[] arguments) throws IOException {
        new AnswerTimes(arguments[0], Integer.parseInt(arguments[1])).run();
    }

    private void run() throws IOException {
        Map<String, Supplier<String>> questions = new LinkedHashMap<>();
        questions.put("explorer, the first 12 turns", () -> "explorer?" + position(12));
        questions.put("explorer, any turn", () -> "explorer?" + position(Integer.MAX_VALUE));
        questions.put("games by position", () -> "games?" + position(12));
        questions.put("games by player", () -> "games?" + player());
        questions.put("games by year and result", () -> "games?" + yearAndResult());
        questions.put(
                "games by all of them", () -> "games?" + String.join("&", position(12), player(), yearAndResult()));
        for (Map.Entry<String, Supplier<String>> question : questions.entrySet()) {
            List<String> paths = Stream.generate(question.getValue())
                    .limit(WARM_UP + MEASURED)
                    .toList();
            List<Double> millis = new ArrayList<>();
            for (String path : paths) {
                millis.add(time(path));
            }
            List<Double> sorted = millis.stream().skip(WARM_UP).sorted().toList();
            System.out.printf(
                    Locale.ROOT,
                    "%s: median %.1f ms, p99 %.1f ms, slowest %.1f ms%n",
                    question.getKey(),
                    sorted.get(MEASURED / 2),
                    sorted.get(MEASURED * 99 / 100 - 1),
                    sorted.get(MEASURED - 1));
        }
    }

    private double time(String path) throws IOException {
        long began = System.nanoTime();
        try (InputStream reply =
                URI.create(server + "/api/archive/" + path).toURL().openStream()) {
            reply.readAllBytes();
        }
        return (System.nanoTime() - began) / 1e6;
    }

    /** One of the first positions of a game in the archive, so that popular positions are asked for most. */
    private String position(int turns) {
        String sgf = GeneratedGames.sgf(random.nextInt(games), games);
        List<Position> positions = read(sgf).replay().positions();
        Position position = positions.get(random.nextInt(Math.min(turns, positions.size())));
        return "ruleset=" + position.ruleset().id() + "&position="
                + URLEncoder.encode(position.text(), StandardCharsets.UTF_8);
    }

    private static AnnotatedGame read(String sgf) {
        try {
            return new RecordReader(new StringReader(sgf), List.of(Hive.game()))
                    .next()
                    .orElseThrow();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private String player() {
        return "player=" + GeneratedGames.player(random);
    }

    private String yearAndResult() {
        int year = GeneratedGames.FIRST_DAY
                .plusDays(random.nextInt(GeneratedGames.DAYS))
                .getYear();
        return "from=" + year + "&to=" + year + "&result=" + RESULTS.get(random.nextInt(RESULTS.size()));
    }
}
