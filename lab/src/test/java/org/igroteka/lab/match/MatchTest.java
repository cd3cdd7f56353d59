package org.igroteka.lab.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.igroteka.lab.match.Matches.games;
import static org.igroteka.lab.match.Matches.play;
import static org.igroteka.lab.match.Matches.savedGames;
import static org.igroteka.lab.match.Matches.terms;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.igroteka.core.Game;
import org.igroteka.core.GameRecord;
import org.igroteka.core.Outcome;
import org.igroteka.core.Reason;
import org.igroteka.core.Side;
import org.igroteka.core.engine.Limits;
import org.igroteka.core.spi.Catalogue;
import org.igroteka.dao.Dao;
import org.igroteka.hive.Hive;
import org.igroteka.protocols.client.EngineFault;
import org.igroteka.vasarely.Vasarely;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

@Timeout(120)
class MatchTest {
    @TempDir
    Path folder;

    static Stream<Game> everyGame() {
        return Stream.of(Hive.game(), Dao.game(), Vasarely.game());
    }

    @ParameterizedTest
    @MethodSource("everyGame")
    void eachPairSharesAnOpeningThatItsSeedDecides(Game game) {
        Openings openings = new Openings(GameRecord.from(game.start()), 4, 7);
        assertThat(openings.of(2).turns())
                .hasSize(4)
                .isEqualTo(openings.of(3).turns())
                .isNotEqualTo(openings.of(4).turns())
                .isNotEqualTo(new Openings(openings.start(), 4, 8).of(2).turns());
        assertThat(openings.seedFor(2, 0)).isNotIn(openings.seedFor(2, 1), openings.seedFor(3, 0));
    }

    @Test
    void resultsAreCountedByEngineBySideAndByPair() {
        Scoreboard scoreboard = new Scoreboard();
        Outcome firstWins = new Outcome.Win(Side.FIRST, Reason.TIME);
        scoreboard.add(new GameResult(3, new Outcome.Draw(Reason.REPETITION), Optional.empty()));
        scoreboard.add(new GameResult(0, firstWins, Optional.empty()));
        scoreboard.add(new GameResult(1, firstWins, Optional.of("late")));
        scoreboard.add(new GameResult(4, firstWins, Optional.empty()));
        scoreboard.add(new GameResult(2, firstWins, Optional.empty()));
        assertThat(new Report(
                                terms(Dao.game(), "level:2", "random", 1, 9),
                                games(5),
                                scoreboard,
                                Catalogue.of(Dao.game()).presenter(Dao.game()))
                        .summary())
                .containsSubsequence(
                        "Games: 5",
                        "Score of level:2: wins 3, draws 1, losses 1 (70.0%)",
                        "Pairs scoring 0, 0.5, 1, 1.5, 2: 0 0 1 1 0",
                        "Wins by side: Giants 4, Riders 0",
                        "Endings: repetition 1, time 4",
                        "Forfeits: level:2 1, random 0");
    }

    @Test
    void concurrencyDoesNotChangeAMatchOfLevels() throws Exception {
        Terms terms = terms(Vasarely.game(), "level:1", "level:2", 1, 200);
        Schedule threeAtOnce = new Schedule(6, 3, Optional.empty(), Optional.empty(), false, Optional.empty());
        assertThat(play(terms, threeAtOnce).summary())
                .isEqualTo(play(terms, games(6)).summary());
    }

    @Test
    void aSideResignsOnlyWhenBothEnginesKeepSayingThatItIsLost() {
        ResignAdjudicator adjudicator = new ResignAdjudicator(500);
        int[] scores = {600, -600, 600, -499, 600, 600, 700, -500, 700, -800, 900, -900};
        List<Optional<Side>> winners = IntStream.range(0, scores.length)
                .mapToObj(turn ->
                        adjudicator.hear(turn % 2 == 0 ? Side.FIRST : Side.SECOND, OptionalInt.of(scores[turn])))
                .toList();
        assertThat(winners.indexOf(Optional.of(Side.FIRST))).isEqualTo(scores.length - 1);
        assertThat(winners).doesNotContain(Optional.of(Side.SECOND));
    }

    @Test
    void resigningShortensOnlyGamesInWhichBothEnginesGiveScores() throws Exception {
        Terms levels = terms(Vasarely.game(), "level:4", "level:1", 1, 400).resigningAt(500);
        assertThat(play(levels, games(2)).summary())
                .contains("Score of level:4: wins 2, draws 0, losses 0 (100.0%)", "Endings: resignation 2");
        Terms silent = terms(Vasarely.game(), "level:4", "random", 1, 400).resigningAt(500);
        assertThat(play(silent, games(2)).summary()).contains("Endings: checkmate 2");
    }

    @Test
    void theSprtStopsAOneSidedMatch() throws Exception {
        Schedule schedule =
                new Schedule(500, 1, Optional.of(new Sprt(0, 300)), Optional.empty(), false, Optional.empty());
        Matches.Output output = play(terms(Vasarely.game(), "level:2", "random", 1, 400), schedule);
        assertThat(output.summary()).last().asString().endsWith("H1 accepted");
        assertThat(output.progress()).contains("LLR").doesNotContain("[50/500]");
    }

    @ParameterizedTest
    @MethodSource("everyGame")
    void aMatchCutOffAtAnyPointResumesToTheSameFileAndScore(Game game) throws Exception {
        Terms terms = terms(game, "random", "random", 1, 12);
        Path pgn = folder.resolve("match.pgn");
        List<String> summary = play(terms, savedGames(3, pgn, false)).summary();
        assertThat(summary).contains("Endings: adjudication 3");
        byte[] whole = Files.readAllBytes(pgn);
        String undated = withoutDates(pgn);
        for (int length = whole.length; length >= 0; length -= length > whole.length - 4 ? 1 : 23) {
            Files.write(pgn, Arrays.copyOf(whole, length));
            assertThat(play(terms, savedGames(3, pgn, true)).summary()).isEqualTo(summary);
            assertThat(withoutDates(pgn)).isEqualTo(undated);
        }
        assertThat(play(terms, savedGames(4, pgn, true)).progress())
                .contains("resuming after 3 games", "[4/4] game 4")
                .doesNotContain("game 3:");
    }

    private static String withoutDates(Path pgn) throws Exception {
        return Files.readString(pgn).replaceAll("\\[Date .*", "");
    }

    @Test
    void aFileThatIsNotThisMatchIsLeftAlone() throws Exception {
        Path pgn = folder.resolve("match.pgn");
        Terms terms = terms(Hive.game(), "random", "random", 1, 8);
        play(terms(Hive.game(), "random", "random", 2, 8), savedGames(2, pgn, false));
        String other = Files.readString(pgn);
        for (String text : List.of(other, other.substring(0, other.length() - 9), "notes", "notes\n\nmore\n\n")) {
            Files.writeString(pgn, text);
            assertThatThrownBy(() -> play(terms, savedGames(2, pgn, false))).hasMessageContaining("--resume");
            assertThatThrownBy(() -> play(terms, savedGames(2, pgn, true))).hasMessageStartingWith(pgn.toString());
            assertThat(pgn).hasContent(text);
        }
    }

    @Test
    void aClockKeepsWhatWasOverdrawn() throws EngineFault {
        Limits limits = Limits.none().withClock(new Limits.Clock(Duration.ofMillis(1000), Duration.ofMillis(100), 0));
        GameClock clock = new GameClock(new Pace(limits, Duration.ofMillis(500), Matches.PATIENT));
        clock.charge(Side.FIRST, Duration.ofMillis(400));
        assertThat(clock.request(Side.SECOND).opponentTime()).contains(Duration.ofMillis(700));
        clock.charge(Side.FIRST, Duration.ofMillis(1100));
        assertThat(clock.request(Side.FIRST).limits().clock().orElseThrow().remaining())
                .isZero();
        assertThatThrownBy(() -> clock.charge(Side.FIRST, Duration.ofMillis(201)))
                .hasMessage("took 201 ms over a move, and had 200 ms");
    }
}
