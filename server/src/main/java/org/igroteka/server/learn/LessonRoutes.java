package org.igroteka.server.learn;

import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.igroteka.core.Action;
import org.igroteka.core.GameRecord;
import org.igroteka.core.spi.Catalogue;
import org.igroteka.core.spi.HostedGame;
import org.igroteka.core.spi.Move;
import org.igroteka.play.positions.PositionQuery;
import org.igroteka.server.base.Problem;
import org.igroteka.server.engine.EngineQueue;
import org.igroteka.server.http.Api;
import org.igroteka.server.http.Request;
import org.igroteka.server.http.RouteGroup;
import org.igroteka.server.learn.Lesson.Words;
import org.igroteka.server.store.Database;
import org.jspecify.annotations.Nullable;

/** Gives out lessons, judges the learner's turns, and remembers which lessons a player has finished. */
public final class LessonRoutes implements RouteGroup {
    private record Entry(String id, Words title, boolean basic, boolean finished) {}

    private record Course(List<Entry> lessons) {}

    /** A step to break a rule names it in {@code refused}, and has no legal solution to draw. */
    private record ShownStep(
            PositionQuery start,
            Words task,
            List<String> focus,
            @Nullable String refused,
            List<String> solution,
            List<Move> solutionMoves,
            @Nullable Words nudge,
            Words done) {}

    private record ShownLesson(Words title, List<ShownStep> steps) {}

    private record Try(@Nullable Integer step, @Nullable String turn) {}

    private record Verdict(boolean right) {}

    private final Catalogue catalogue;
    private final Database database;
    private final EngineQueue engines;
    private final Shelf<Lesson> lessons = new Shelf<>("lesson", Lesson::shippedWith, Lesson::id);

    public LessonRoutes(Catalogue catalogue, Database database, EngineQueue engines) {
        this.catalogue = catalogue;
        this.database = database;
        this.engines = engines;
    }

    @Override
    public void register(Api api) {
        api.get("/internal/lessons/{game}", this::course);
        api.get("/internal/lessons/{game}/{lesson}", this::lesson);
        api.postLater("/internal/lessons/{game}/{lesson}/tries", this::judge);
        api.put("/internal/lessons/{game}/{lesson}/finished", this::finish);
    }

    private HostedGame gameOf(Request request) {
        return catalogue.game(request.path("game"));
    }

    private Lesson lessonOf(Request request) {
        return lessons.get(gameOf(request), request.path("lesson"));
    }

    private Course course(Request request) {
        HostedGame game = gameOf(request);
        Set<String> finished = Progress.of(request, game, database).finishedLessons();
        return new Course(lessons.all(game).stream()
                .map(lesson -> new Entry(lesson.id(), lesson.title(), lesson.basic(), finished.contains(lesson.id())))
                .toList());
    }

    private ShownLesson lesson(Request request) {
        Lesson lesson = lessonOf(request);
        return new ShownLesson(
                lesson.title(),
                IntStream.range(0, lesson.steps().size())
                        .mapToObj(index -> show(lesson.steps().get(index), lesson.startOf(index, gameOf(request))))
                        .toList());
    }

    private static ShownStep show(Lesson.Step step, GameRecord start) {
        String refused = Goal.of(step, start).refused();
        List<Move> moves = refused == null ? Turns.moves(start, start.play(step.solution())) : List.of();
        return new ShownStep(
                new PositionQuery(
                        start.start().ruleset().id(),
                        start.start().text(),
                        start.actions().stream().map(Action::notation).toList()),
                step.task(),
                Objects.requireNonNullElse(step.focus(), List.of()),
                refused,
                List.of(step.solution().split(",", -1)),
                moves,
                step.nudge(),
                step.done());
    }

    private CompletableFuture<Verdict> judge(Request request) {
        Lesson lesson = lessonOf(request);
        Try body = request.body(Try.class);
        int index = Problem.within(
                "step", Problem.required(body.step(), "step"), 0, lesson.steps().size() - 1);
        GameRecord start = lesson.startOf(index, gameOf(request));
        GameRecord after = Turns.play(start, body.turn(), "turn");
        Goal goal = Goal.of(lesson.steps().get(index), start);
        return goal.needsProof()
                ? engines.compute(request.client(), bench -> new Verdict(goal.isMet(start, after)))
                : CompletableFuture.completedFuture(new Verdict(goal.isMet(start, after)));
    }

    private Api.Text finish(Request request) {
        Progress.of(request, gameOf(request), database)
                .finishLesson(lessonOf(request).id());
        return Api.Text.NOTHING;
    }
}
