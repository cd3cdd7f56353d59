package org.igroteka.play.lessons;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.UncheckedIOException;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.igroteka.core.Action;
import org.igroteka.core.Game;
import org.igroteka.core.GameRecord;
import org.igroteka.core.InputException;
import org.igroteka.core.Turn;
import org.igroteka.core.spi.Catalogue;
import org.igroteka.core.spi.LearningFiles;
import org.igroteka.dao.Dao;
import org.igroteka.hive.Hive;
import org.igroteka.vasarely.Vasarely;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Plays every step of every lesson through the rules. */
class ShippedLessonsTest {
    private static final Catalogue GAMES = Catalogue.of(Hive.game(), Dao.game(), Vasarely.game());
    private static final Goal ANY_TURN = new Goal(null, null, null, null, null);
    /** Four lines on a small phone. */
    private static final int LONGEST_TEXT = 140;

    static List<? extends Game> games() {
        return GAMES.games();
    }

    private static List<Lesson> lessonsOf(Game game) {
        try {
            return List.of(new ObjectMapper().readValue(LearningFiles.read(game, "lessons.json"), Lesson[].class));
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    static Stream<Arguments> steps() {
        return games().stream()
                .flatMap(game -> lessonsOf(game).stream()
                        .flatMap(lesson -> IntStream.range(0, lesson.steps().size())
                                .mapToObj(index -> Arguments.argumentSet(
                                        game.id() + " " + lesson.id() + " " + (index + 1), lesson, index))));
    }

    @ParameterizedTest
    @MethodSource("games")
    void aCourseHasItsBasicsFirst(Game game) {
        List<Lesson> lessons = lessonsOf(game);
        assertThat(lessons)
                .extracting(Lesson::id)
                .hasSizeGreaterThanOrEqualTo(8)
                .doesNotHaveDuplicates()
                .allMatch(id -> id.matches("[a-z0-9-]{1,40}"), "an id that the server stores");
        assertThat(lessons)
                .extracting(Lesson::basic)
                .contains(true, false)
                .isSortedAccordingTo(Comparator.reverseOrder());
    }

    @ParameterizedTest
    @MethodSource("steps")
    void theSolutionMeetsTheGoalAndNotEveryTurnDoes(Lesson lesson, int index) {
        Lesson.Step step = lesson.steps().get(index);
        Exercise exercise = new Exercise(lesson, index, GAMES);
        if (exercise.ruleToBreak() != null) {
            assertThatThrownBy(() -> exercise.accepts(step.solution()))
                    .isInstanceOfSatisfying(
                            InputException.class, e -> assertThat(e.code()).isEqualTo(exercise.ruleToBreak()));
            assertThat(exercise.solutionMoves()).isEmpty();
            return;
        }
        assertThat(exercise.accepts(step.solution())).isTrue();
        if (!ANY_TURN.equals(step.goal()) && exercise.start().legalActions().size() > 1) {
            SplittableRandom random = new SplittableRandom(1);
            assertThat(Stream.generate(() -> randomTurn(exercise.start(), random))
                            .limit(30))
                    .anyMatch(turn -> !exercise.accepts(turn));
        }
    }

    private static String randomTurn(GameRecord start, SplittableRandom random) {
        GameRecord game = start;
        do {
            List<Action> legal = game.legalActions();
            game = game.play(legal.get(random.nextInt(legal.size())));
        } while (!game.position().isTurnStart());
        return new Turn(game.actionsFrom(start.size())).notation();
    }

    @Test
    void halfATurnIsNotAccepted() {
        Lesson riders = lessonsOf(Dao.game()).stream()
                .filter(lesson -> lesson.id().equals("riders"))
                .findFirst()
                .orElseThrow();
        assertThat(new Exercise(riders, 0, GAMES).accepts("e5-d5")).isFalse();
    }

    @ParameterizedTest
    @MethodSource("steps")
    void theWordsAreShortAndInBothLanguages(Lesson lesson, int index) {
        Lesson.Step step = lesson.steps().get(index);
        assertThat(Stream.of(lesson.title(), step.task(), step.done(), step.nudge())
                        .filter(Objects::nonNull))
                .allSatisfy(words -> {
                    assertThat(words.en()).matches("[^а-яё]+").hasSizeLessThanOrEqualTo(LONGEST_TEXT);
                    assertThat(words.ru()).matches("[^a-z]+").hasSizeLessThanOrEqualTo(LONGEST_TEXT);
                });
    }
}
