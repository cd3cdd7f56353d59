package org.igroteka.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.igroteka.core.Game;
import org.igroteka.core.Position;
import org.igroteka.core.Ruleset;
import org.igroteka.core.record.AnnotatedGame;
import org.igroteka.core.record.Pgn;
import org.igroteka.core.spi.Catalogue;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** What the records of every game must satisfy, over seeded random games of each ruleset. */
public abstract class RecordContract {
    private static final int GAMES = 12;
    private static final int LONG_GAME = 60;
    private static final int SHORT_GAME = 8;
    private static final int MUTATIONS = 10;

    protected abstract Game game();

    private Catalogue catalogue() {
        return Catalogue.of(game());
    }

    @TestFactory
    final Stream<DynamicTest> whatIsWrittenReadsBackWhole() {
        return forEveryRuleset(ruleset -> {
            List<AnnotatedGame> games = games(ruleset, LONG_GAME);
            Records read = Records.read(games.stream().map(Pgn::write).collect(Collectors.joining("\n")), game());
            assertThat(read.errors()).isEmpty();
            assertThat(read.games()).containsExactlyElementsOf(games);
        });
    }

    @TestFactory
    final Stream<DynamicTest> aMutatedRecordGivesAGameOrOurOwnError() {
        return forEveryRuleset(ruleset -> games(ruleset, SHORT_GAME).forEach(game -> {
            assertSurvivesMutation(Pgn.write(game), MUTATIONS);
            assertSurvivesMutation(game.start().text(), MUTATIONS);
        }));
    }

    @Test
    final void aPositionStringIsAGameWithNoMoves() {
        for (int actions = 0; actions < LONG_GAME; actions++) {
            Position position =
                    RandomGames.play(game().start().ruleset(), actions, actions).position();
            AnnotatedGame read = Records.read(position.text(), game()).game();
            assertThat(read.start()).isEqualTo(position);
            assertThat(read.mainLine().turns()).isEmpty();
        }
    }

    /** Asserts that damage to a file gives only our own errors, and games that can be written and read again. */
    protected final void assertSurvivesMutation(String file, int mutations) {
        Random random = new Random(file.hashCode());
        for (int i = 0; i < mutations; i++) {
            String mutant = Mutations.of(file, random);
            Mutations.assertAcceptedOrRefused(mutant, () -> {
                Records read = Records.read(mutant, game());
                assertThat(read.games().size() + read.errors().size())
                        .as(mutant)
                        .isPositive();
                read.games().forEach(game -> assertWritable(game, mutant));
                read.errors().forEach(error -> {
                    assertThat(error.getMessage()).as(mutant).matches("line [1-9]\\d*[:,] [^\\n]+");
                    error.gameSoFar().ifPresent(game -> assertWritable(game, mutant));
                });
            });
        }
    }

    private void assertWritable(AnnotatedGame game, String source) {
        assertThatCode(() -> assertThat(
                                Records.read(Pgn.write(game), game()).game().mainLine())
                        .isEqualTo(game.mainLine()))
                .as(source)
                .doesNotThrowAnyException();
    }

    private static List<AnnotatedGame> games(Ruleset ruleset, int mostActions) {
        Random seeds = new Random(ruleset.id().hashCode());
        return seeds.longs(GAMES)
                .mapToObj(seed -> new RandomAnnotations(seed).game(ruleset, mostActions))
                .toList();
    }

    private Stream<DynamicTest> forEveryRuleset(Consumer<Ruleset> check) {
        return catalogue().sampleRulesets(game()).stream()
                .map(ruleset -> DynamicTest.dynamicTest(ruleset.id(), () -> check.accept(ruleset)));
    }
}
