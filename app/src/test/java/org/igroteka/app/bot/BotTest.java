package org.igroteka.app.bot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.igroteka.app.Games;
import org.igroteka.core.Game;
import org.igroteka.core.GameRecord;
import org.igroteka.core.Side;
import org.igroteka.core.engine.Limits;
import org.igroteka.play.games.BySide;
import org.igroteka.protocols.client.MoveRequest;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Bots on a real server, against a guest. */
@Timeout(180)
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class BotTest {
    private static final Map<String, Integer> BLITZ = Map.of("initialSeconds", 300, "incrementSeconds", 2);

    /** Always opens e2e4, unless a file named {@code crash} is there, which it deletes as it dies. */
    private static final String UCI = """
            while read -r line; do
              echo "$line" >> log
              case $line in
                uci) echo uciok ;;
                isready) echo readyok ;;
                go*) if rm crash; then exit 3; fi; echo 'bestmove e2e4' ;;
                ugi | quit) exit ;;
              esac
            done
            """;

    /** Refuses the queen's opening, even in a GameString. */
    private static final String UHP = """
            echo ok
            while read -r line; do
              case $line in
                *wQ*) echo 'invalidmove' ;;
                bestmove*) echo wA1 ;;
                exit) exit ;;
              esac
              echo ok
            done
            """;

    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final List<Bot> bots = new CopyOnWriteArrayList<>();
    private final List<Future<?>> runs = new CopyOnWriteArrayList<>();
    private final List<String> log = new CopyOnWriteArrayList<>();
    private Club club;

    @BeforeAll
    void startServer(@TempDir Path folder) {
        club = new Club(folder);
    }

    @AfterEach
    void stopBots() {
        bots.forEach(Bot::close);
        bots.clear();
        runs.clear();
        log.clear();
    }

    @AfterAll
    void stopServer() {
        threads.shutdownNow();
        club.close();
    }

    private static BotEngine engine(String text) {
        return new BotEngine(text, Map.of(), Duration.ofSeconds(60));
    }

    private static BotEngine script(Path folder, String text) throws IOException {
        Files.writeString(folder.resolve("engine.sh"), "cd '" + folder + "'\n" + text);
        return engine("sh '" + folder.resolve("engine.sh") + "'");
    }

    private BotSettings settings(BotEngine engine, List<Game> games, String... tournaments) {
        return new BotSettings(URI.create(club.url()), engine, games, Duration.ofSeconds(1), 1, List.of(tournaments));
    }

    private void start(BotSettings settings, String key, String name) {
        Bot bot = Bot.connect(Games.ALL, settings, key, name, log::add);
        bots.add(bot);
        runs.add(threads.submit(() -> {
            bot.run();
            return null;
        }));
    }

    @Test
    void playsAGuestThroughARestartAndYieldsItsNameToALaterRun() {
        BotSettings settings = settings(engine("level:1"), Games.ALL.games());
        start(settings, null, "steady");
        assertThat(club.get("/api/bots").findValuesAsText("name")).containsExactly("steady");

        String game = club.challenge("steady", Map.of("ruleset", "dao", "clock", BLITZ));
        club.playTurn(game);
        club.awaitTurn(game);
        assertThat(club.refusalOf(club.challenge("steady", Map.of("ruleset", "hive", "clock", BLITZ))))
                .isEqualTo("busy");
        club.post("/api/games/" + game + "/offers", Map.of("kind", "draw", "step", "make"));
        club.await(game, state -> state.at("/closedOffer/kind").asText().equals("draw"));

        club.restart(() -> log.stream().anyMatch(line -> line.startsWith("Waiting for the server")));
        club.playTurn(game);
        club.awaitTurn(game);

        start(settings, null, "steady");
        assertThatThrownBy(runs.get(0)::get).hasMessageContaining("another bot took its name");
        bots.get(0).close();
        club.playTurn(game);
        club.awaitTurn(game);
        club.post("/api/games/" + game + "/resign", Map.of());
        club.post("/api/games/" + game + "/offers", Map.of("kind", "rematch", "step", "make"));
        club.awaitTurn(club.await(game, state -> state.hasNonNull("rematch"))
                .get("rematch")
                .asText());
        stopBots();
        assertThat(club.get("/api/bots").get("bots")).isEmpty();
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void findsAProgramsGameOutlivesItsCrashAndGivesUpWhenItCannotMove(@TempDir Path folder) throws Exception {
        BotEngine engine = script(folder, UCI);
        List<Game> games = engine.findGames(Games.ALL.games());
        assertThat(games).extracting(Game::id).containsExactly("vasarely");
        String key = club.signUp("fragile");
        start(settings(engine, games), key, "");
        assertThat(club.get("/api/players/fragile").get("bot").asBoolean()).isTrue();
        assertThat(club.refusalOf(club.challenge("fragile", Map.of("ruleset", "hive"))))
                .isEqualTo("ruleset");

        Files.createFile(folder.resolve("crash"));
        String game = club.challenge("fragile", Map.of("ruleset", "vasarely", "side", "second", "clock", BLITZ));
        assertThat(club.awaitTurn(game).at("/actions/0").asText()).isEqualTo("e2e4");
        assertThat(log).anyMatch(line -> line.contains("exited with status 3")).noneMatch(line -> line.contains(key));
        assertThat(folder.resolve("log")).content().containsPattern("go wtime \\d+ btime 300000 winc 2000");

        club.playTurn(game);
        assertThat(club.await(game, state -> state.hasNonNull("outcome"))
                        .at("/outcome/reason")
                        .asText())
                .isEqualTo("resignation");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void declinesWhatUhpCannotState(@TempDir Path folder) throws IOException {
        BotEngine uhp = script(folder, UHP);
        Challenges challenges = new Challenges(Games.ALL, settings(uhp, Games.ALL.games()));
        GameRecord anyOpening = GameRecord.from(Games.ALL.ruleset("hive").start());
        GameRecord tournament =
                GameRecord.from(Games.ALL.ruleset("hive:tournament").start());
        GameRecord setUp = GameRecord.from(anyOpening.play("wA1").position());
        try (GameEngine engine = new GameEngine(uhp)) {
            assertThat(challenges.objection(anyOpening, true, engine).map(Challenges.Objection::reason))
                    .hasValue("ruleset");
            assertThat(challenges.objection(setUp, false, engine).map(Challenges.Objection::reason))
                    .hasValue("position");
            assertThat(challenges.objection(anyOpening, false, engine)).isEmpty();
        }
        try (GameEngine engine = new GameEngine(uhp)) {
            assertThat(challenges.objection(tournament, true, engine)).isEmpty();
        }
        BotEngine loading = script(folder, UHP.replace("*wQ*", "'play wQ'"));
        try (GameEngine engine = new GameEngine(loading)) {
            assertThat(challenges.objection(anyOpening, true, engine)).isEmpty();
        }
    }

    @Test
    void entersATournamentThatItCanPlay() {
        String organiser = club.signUp("organiser");
        Map<String, Object> terms =
                Map.of("name", "Engines", "ruleset", "hive", "system", "swiss", "rounds", 1, "clock", BLITZ);
        String id = club.send(organiser, "/api/tournaments", terms).get("id").asText();
        BotSettings wrongGame = settings(engine("random"), List.of(Games.ALL.game("dao")), id);
        assertThatThrownBy(() -> start(wrongGame, null, "stray")).hasMessageContaining("does not play Hive");
        List.of("one", "two").forEach(name -> start(settings(engine("random"), Games.ALL.games(), id), null, name));

        club.send(organiser, "/api/tournaments/" + id + "/rounds", Map.of());
        String game = club.get("/api/tournaments/" + id).at("/rounds/0/0/game").asText();
        assertThat(club.await(game, state -> state.get("index").asInt() >= 6)
                        .get("players")
                        .findValuesAsText("name"))
                .containsExactlyInAnyOrder("one", "two");
    }

    @Test
    void keepsTimeBackForTheNetworkAndForAnotherTry() {
        BotSettings settings = settings(engine("random"), List.of());
        BySide<Long> millis = new BySide<>(60_000L, 400L);
        RemoteGame.Clock live = new RemoteGame.Clock(2, null, millis);
        MoveRequest request = ThinkingTime.request(live, Side.FIRST, Duration.ofSeconds(3), settings);
        assertThat(request.limits().clock())
                .hasValue(new Limits.Clock(Duration.ofMillis(56_500), Duration.ofSeconds(2), 0));
        assertThat(request.timeout()).isLessThan(Duration.ofSeconds(50));
        assertThat(ThinkingTime.request(live, Side.SECOND, Duration.ZERO, settings)
                        .limits()
                        .clock()
                        .map(Limits.Clock::remaining))
                .hasValue(Duration.ofMillis(200));
        assertThat(ThinkingTime.request(new RemoteGame.Clock(0, 3, millis), Side.FIRST, Duration.ZERO, settings)
                        .limits()
                        .moveTime())
                .hasValue(Duration.ofSeconds(1));
    }
}
