package org.igroteka.play.explorer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.igroteka.core.GameRecord;
import org.igroteka.core.Position;
import org.igroteka.core.Ruleset;
import org.igroteka.core.Turn;
import org.igroteka.core.spi.Book;
import org.igroteka.core.spi.Catalogue;
import org.igroteka.core.spi.Folding;
import org.igroteka.core.spi.LearningFiles;
import org.igroteka.dao.Dao;
import org.igroteka.hive.Hive;
import org.igroteka.play.positions.PositionQuery;
import org.igroteka.testkit.RandomGames;
import org.igroteka.vasarely.Vasarely;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class ExplorerTest {
    private static final Catalogue GAMES = Catalogue.of(Hive.game(), Dao.game(), Vasarely.game());
    private static final Pattern HEX = Pattern.compile("@(-?\\d+),(-?\\d+)");

    static Stream<String> rulesets() {
        return Stream.concat(
                GAMES.games().stream()
                        .flatMap(game -> GAMES.sampleRulesets(game).stream())
                        .map(Ruleset::id),
                Stream.of("dao:capital=e5-i8"));
    }

    private static Position after(String ruleset, String... turns) {
        return new PositionQuery(ruleset, null, List.of(turns)).play(GAMES).position();
    }

    private static long key(Position position) {
        return GAMES.folding(position.game()).fold(position).key();
    }

    /** What the explorer lists in a position, for games from its ruleset's start that the first side won. */
    private static List<String> explore(Position position, List<String> prefer, String... games) {
        Explorer explorer = new Explorer(position, prefer, GAMES);
        Map<String, Tally> stored = new HashMap<>();
        for (String game : games) {
            GameRecord record = new PositionQuery(position.game().id(), null, List.of(game.split(";"))).play(GAMES);
            Visit.allIn(record.start(), record.turns(), GAMES.folding(position.game())).stream()
                    .filter(visit -> visit.key() == explorer.key())
                    .forEach(visit -> stored.merge(visit.turn(), Tally.of(GameResult.FIRST, 1), Tally::plus));
        }
        return explorer.continuations(stored).turns().stream()
                .map(played -> played.label() + " " + played.games().total() + " " + played.score())
                .toList();
    }

    @ParameterizedTest
    @MethodSource("rulesets")
    void everyTurnReadsBackAsItWasWritten(String ruleset) {
        GameRecord game = RandomGames.play(GAMES.ruleset(ruleset), 1, 120);
        Position before = game.start();
        for (Turn turn : game.turns()) {
            Position after = Visit.play(before, turn);
            Folding.Folded folded = GAMES.folding(before.game()).fold(before);
            assertThat(folded.read(folded.write(turn, after))).isEqualTo(turn);
            before = after;
        }
    }

    @Test
    void aHiveIsTheSameTurnedMirroredShiftedAndRenumbered() {
        Ruleset rules = GAMES.ruleset("hive:mlp");
        Folding folding = GAMES.folding(rules.game());
        Random random = new Random(1);
        GameRecord game = RandomGames.play(rules, 2, 150);
        for (int i = 0; i < game.size(); i++) {
            Position position = game.positions().get(i);
            Position next = game.positions().get(i + 1);
            Position image = rules.parse(image(position.text(), random.nextInt(6), random.nextBoolean()));
            String word = folding.fold(position).write(game.turns().get(i), next);

            assertThat(key(image)).isEqualTo(key(position)).isNotEqualTo(key(next));
            assertThat(key(Visit.play(image, folding.fold(image).read(word)))).isEqualTo(key(next));
        }
    }

    private static String image(String position, int turns, boolean mirrored) {
        String text = position;
        if (text.contains("wB2")) {
            text = text.replace("wB1", "*").replace("wB2", "wB1").replace("*", "wB2");
        }
        return HEX.matcher(text).replaceAll(hex -> {
            int q = Integer.parseInt(hex.group(mirrored ? 2 : 1));
            int r = Integer.parseInt(hex.group(mirrored ? 1 : 2));
            for (int i = 0; i < turns; i++) {
                int turned = q + r;
                q = -r;
                r = turned;
            }
            return "@" + (q + 900_000_000) + "," + (r - 31);
        });
    }

    /** Five kinds each, and then a third piece in line with the two or at an angle, or a step of the queen. */
    @Test
    void hiveHasAsManyDifferentOpeningsAsTheRulesImply() {
        List<Position> level = List.of(after("hive"));
        List<Integer> counts = new ArrayList<>();
        for (int turn = 0; turn < 3; turn++) {
            level = level.stream()
                    .flatMap(position -> position.legalActions().stream().map(position::play))
                    .toList();
            counts.add(level.stream()
                    .map(ExplorerTest::key)
                    .collect(Collectors.toSet())
                    .size());
        }
        assertThat(counts).containsExactly(5, 25, (4 * 5 + 4) * 5 * 2 + 5);
    }

    @Test
    void turnsAreJoinedAndShownInTheAskersOrientation() {
        String[] games = {
            "wG1;bS1 wG1-;wQ \\wG1", "wG1;bS1 wG1/;wQ wG1\\", "wG1;bS1 -wG1;wQ wG1-", "wQ;bS1 wQ-", "wG1;bA1 wG1-"
        };
        Position southEast = after("hive:tournament", "wG1", "bS1 wG1\\");

        assertThat(explore(southEast, List.of("wQ -wG1"), games)).containsExactly("wQ -wG1 2 1.0", "wQ \\wG1 1 1.0");
        assertThat(explore(after("hive", "wG1"), List.of("bA1 /wG1", "bS1 \\wG1"), games))
                .containsExactly("bS1 \\wG1 3 0.0", "bA1 /wG1 1 0.0");
        assertThat(explore(after("hive"), List.of(), games)).containsExactly("wG1 4 1.0", "wQ 1 1.0");
        assertThat(explore(after("hive:tournament"), List.of(), games)).containsExactly("wG1 4 1.0");
        assertThat(explore(after("hive:p"), List.of(), games)).isEmpty();
    }

    @Test
    void daoJoinsMirrorImagesAndTheOrdersOfATurn() {
        String[] games = {"Ga1-a2;e5-e4,f5-f4,g5-g4", "Ga1-a2;g5-g4,f5-f4,e5-e4", "Gl12-k12;i9-j9,i8-j8,i7-j7"};

        assertThat(explore(after("dao", "Gl1-l2"), List.of("i5-i4,h5-h4,g5-g4"), games))
                .containsExactly("i5-i4,h5-h4,g5-g4 3 0.0");
        assertThat(key(after("dao:capital=e5-i8", "Ga1-a2")))
                .isEqualTo(key(after("dao:capital=e5-i8", "Gl1-l2")))
                .isNotEqualTo(key(after("dao:capital=e5-i8", "Ga12-a11")));
        assertThatThrownBy(() -> explore(after("dao", "Ga1-a2", "e5-e4"), List.of()))
                .hasMessageContaining("middle");
    }

    @Test
    void aTranspositionIsOnePositionAndARepetitionCountsOnce() {
        assertThat(explore(after("vasarely", "d3", "e8", "e3"), List.of(), "e3;e8;d3;a8", "d3;e8;e3;a8;a3"))
                .containsExactly("a8 2 0.0");
        assertThat(explore(after("hive", "wQ", "bQ wQ-"), List.of("wQ \\bQ"), "wQ;bQ wQ-;wQ \\bQ;bQ wQ-;wA1 -wQ"))
                .containsExactly("wQ \\bQ 1 1.0");
    }

    /** Archives hold these keys, so a change here needs a migration that indexes every game again. */
    @Test
    void keysNeverChange() {
        assertThat(Stream.of(
                                after("hive:mlp", "wG1", "bP wG1-", "wQ \\wG1"),
                                after("dao", "Ga1-a2"),
                                after("vasarely", "e4"))
                        .map(position -> Book.name(key(position))))
                .containsExactly("a88c95b0a7aa2735", "916c04c0984e9891", "1121165f6a61e6b2");
    }

    @ParameterizedTest
    @ValueSource(strings = {"hive", "dao", "vasarely"})
    void everyLineOfAShippedBookIsLegalAndCanBeReached(String game) {
        String book = LearningFiles.read(GAMES.game(game), Book.FILE_NAME);
        Deque<Position> waiting = new ArrayDeque<>();
        (game.equals("hive") ? Stream.of("", ":m", ":l", ":p", ":ml", ":mp", ":lp", ":mlp") : Stream.of(""))
                .forEach(options -> waiting.add(after(game + options)));
        Set<Long> found = new HashSet<>();
        while (!waiting.isEmpty()) {
            Position position = waiting.remove();
            List<BookTurns.Judged> turns =
                    new Explorer(position, List.of(), GAMES).inBook(book).turns();
            assertThat(turns).hasSameSizeAs(Book.find(book, key(position)));
            if (!turns.isEmpty() && found.add(key(position))) {
                turns.forEach(judged -> waiting.add(
                        GameRecord.from(position).play(judged.turn()).position()));
            }
        }
        assertThat(found).hasSize((int) book.lines().count()).hasSizeGreaterThan(50);
    }
}
