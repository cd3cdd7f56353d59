package org.igroteka.server.load;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import org.igroteka.server.DatabaseKind;
import org.igroteka.server.Fixtures;
import org.igroteka.server.NodeProcess;
import org.igroteka.server.TestSeat;
import org.igroteka.server.TestSocket;
import org.igroteka.server.base.Secrets;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Times the computer's replies to a class on one address, under the default quotas. It is no part of {@code mvn
 * verify}: docs/hosting.md says how to run it. It fails only if a request is refused.
 */
class ClassroomBenchmark {
    private static final int PUPILS = 30;
    private static final int TURNS = Integer.getInteger("class.turns", 15);
    private static final List<String> RULESETS = List.of("hive:mlp", "dao", "vasarely");
    private static final int SHORTEST_THOUGHT_MILLIS = 1_000;
    private static final int LONGEST_THOUGHT_MILLIS = 5_000;

    /** The pupils that are not at level 8 are at level 1, and only their replies are timed. */
    @ParameterizedTest
    @ValueSource(ints = {0, 5})
    void thirtyPupils(int atLevelEight, @TempDir Path folder) {
        List<String> jvm = List.of(
                "-Xmx256m",
                "-XX:+UseG1GC",
                "-XX:CompileThresholdScaling=8",
                "-D" + NodeProcess.DEFAULT_QUOTAS + "=true");
        try (NodeProcess node = new NodeProcess(DatabaseKind.SQLITE.create(folder), folder, jvm)) {
            List<Long> millis = Fixtures.race(PUPILS, pupil -> play(node, pupil, pupil < atLevelEight ? 8 : 1)).stream()
                    .skip(atLevelEight)
                    .flatMap(List::stream)
                    .sorted()
                    .toList();
            System.out.printf(
                    "%d pupils at level 8; %d level-1 replies: median %d ms, 95th percentile %d ms, slowest %d ms%n",
                    atLevelEight,
                    millis.size(),
                    millis.get(millis.size() / 2),
                    millis.get(millis.size() * 95 / 100),
                    millis.get(millis.size() - 1));
        }
    }

    /** Plays at random. Each time runs from sending a turn's last action until the socket has the computer's. */
    private static List<Long> play(NodeProcess node, int pupil, int level) {
        Random random = new Random(pupil);
        TestSeat seat = node.client()
                .as(Secrets.newSecret())
                .create(RULESETS.get(pupil % RULESETS.size()), "computer", "level", level);
        List<Long> millis = new ArrayList<>();
        try (TestSocket socket = seat.watch()) {
            JsonNode game = seat.game();
            while (millis.size() < TURNS && game.get("outcome").isNull()) {
                Fixtures.pause(Duration.ofMillis(random.nextInt(SHORTEST_THOUGHT_MILLIS, LONGEST_THOUGHT_MILLIS)));
                JsonNode legal = game.get("legal");
                long sent = System.nanoTime();
                seat.act(
                                game.get("index").asInt(),
                                legal.get(random.nextInt(legal.size())).asText())
                        .ok();
                game = socket.next().get("game");
                if (game.get("toAct").asText().equals("second")) {
                    game = socket.next().get("game");
                    millis.add(TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - sent));
                }
            }
        }
        return millis;
    }
}
