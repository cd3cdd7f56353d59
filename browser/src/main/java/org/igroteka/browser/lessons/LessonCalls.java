package org.igroteka.browser.lessons;

import java.util.List;
import org.igroteka.browser.bridge.Call;
import org.igroteka.core.Action;
import org.igroteka.core.GameRecord;
import org.igroteka.core.spi.Catalogue;
import org.igroteka.core.spi.Move;
import org.igroteka.play.lessons.Exercise;
import org.igroteka.play.lessons.Lesson;

/** Sets up a lesson's steps and judges turns. The page hands over the lesson, which it has from the game's file. */
public final class LessonCalls {
    /** One step of a lesson, counted from 0. */
    public record LessonStepRequest(Lesson lesson, int index) {}

    /** Where a step starts, as a position and the actions after it, and the solution to draw. */
    public record LessonStepSetup(String position, List<String> actions, List<Move> solutionMoves) {}

    /** A learner's whole turn. */
    public record LessonTry(Lesson lesson, int index, String turn) {}

    /** Whether it did what the step asks. */
    public record LessonVerdict(boolean right) {}

    private LessonCalls() {}

    public static List<Call<?, ?>> calls(Catalogue games) {
        return List.of(
                Call.of(
                        "setUpLessonStep",
                        LessonStepRequest.class,
                        LessonStepSetup.class,
                        step -> setUp(new Exercise(step.lesson(), step.index(), games))),
                Call.searching(
                        "judgeLessonTurn",
                        LessonTry.class,
                        LessonVerdict.class,
                        tried -> new LessonVerdict(
                                new Exercise(tried.lesson(), tried.index(), games).accepts(tried.turn()))));
    }

    private static LessonStepSetup setUp(Exercise exercise) {
        GameRecord start = exercise.start();
        return new LessonStepSetup(
                start.start().text(),
                start.actions().stream().map(Action::notation).toList(),
                exercise.solutionMoves());
    }
}
