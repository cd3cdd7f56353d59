package org.igroteka.server.learn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.igroteka.core.Action;
import org.igroteka.core.GameRecord;
import org.igroteka.core.InputException;
import org.igroteka.core.spi.HostedGame;
import org.igroteka.server.Fixtures;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Plays every step of every lesson through the rules. */
class LessonsTest {
    private static final Goal ANY_TURN = new Goal(null, null, null, false, null);
    /** Four lines on a small phone. */
    private static final int LONGEST_TEXT = 140;

    static List<HostedGame> games() {
        return Fixtures.GAMES.games();
    }

    static Stream<Arguments> steps() {
        return games().stream()
                .flatMap(game -> Lesson.shippedWith(game).stream()
                        .flatMap(lesson -> IntStream.range(0, lesson.steps().size())
                                .mapToObj(index -> Arguments.argumentSet(
                                        game.id() + " " + lesson.id() + " " + (index + 1), game, lesson, index))));
    }

    @ParameterizedTest
    @MethodSource("games")
    void aCourseHasItsBasicsFirst(HostedGame game) {
        List<Lesson> lessons = Lesson.shippedWith(game);
        assertThat(lessons)
                .extracting(Lesson::id)
                .hasSizeGreaterThanOrEqualTo(8)
                .doesNotHaveDuplicates();
        assertThat(lessons)
                .extracting(Lesson::basic)
                .contains(true, false)
                .isSortedAccordingTo(Comparator.reverseOrder());
    }

    @ParameterizedTest
    @MethodSource("steps")
    void theSolutionMeetsTheGoalAndNotEveryTurnDoes(HostedGame game, Lesson lesson, int index) {
        Lesson.Step step = lesson.steps().get(index);
        GameRecord start = lesson.startOf(index, game);
        Goal goal = Goal.of(step, start);
        if (goal.refused() != null) {
            assertThatThrownBy(() -> start.play(step.solution()))
                    .isInstanceOfSatisfying(
                            InputException.class, e -> assertThat(e.code()).isEqualTo(goal.refused()));
            return;
        }
        assertThat(goal.isMet(start, Turns.play(start, step.solution(), "solution")))
                .isTrue();
        if (!goal.equals(ANY_TURN) && start.legalActions().size() > 1) {
            SplittableRandom random = new SplittableRandom(1);
            assertThat(Stream.generate(() -> randomTurn(start, random)).limit(30))
                    .anyMatch(after -> !goal.isMet(start, after));
        }
    }

    private static GameRecord randomTurn(GameRecord start, SplittableRandom random) {
        GameRecord game = start;
        do {
            List<Action> legal = game.legalActions();
            game = game.play(legal.get(random.nextInt(legal.size())));
        } while (!game.position().isTurnStart());
        return game;
    }

    @ParameterizedTest
    @MethodSource("steps")
    void theWordsAreShortAndInBothLanguages(HostedGame game, Lesson lesson, int index) {
        Lesson.Step step = lesson.steps().get(index);
        assertThat(Stream.of(lesson.title(), step.task(), step.done(), step.nudge())
                        .filter(Objects::nonNull))
                .allSatisfy(words -> {
                    assertThat(words.en()).matches("[^а-яё]+").hasSizeLessThanOrEqualTo(LONGEST_TEXT);
                    assertThat(words.ru()).matches("[^a-z]+").hasSizeLessThanOrEqualTo(LONGEST_TEXT);
                });
    }
}
