package org.igroteka.server.progress;

import java.util.regex.Pattern;
import org.igroteka.core.spi.Catalogue;
import org.igroteka.play.puzzles.PuzzleAttempt;
import org.igroteka.server.base.Problem;
import org.igroteka.server.base.Refusal;
import org.igroteka.server.http.Api;
import org.igroteka.server.http.Request;
import org.igroteka.server.http.RouteGroup;
import org.igroteka.server.players.Players;
import org.igroteka.server.store.Database;

/** Takes the device's word for a result, since a puzzle rating does nothing but choose its owner's puzzles. */
public final class ProgressRoutes implements RouteGroup {
    private static final Pattern ID = Pattern.compile("[a-z0-9-]{1,40}");
    private static final int MAX_RATING = 4000;

    private record Attempt(boolean solved, long at, int puzzleRating) {}

    private final Catalogue catalogue;
    private final Players players;
    private final ProgressStore store;

    public ProgressRoutes(Catalogue catalogue, Players players, Database database) {
        this.catalogue = catalogue;
        this.players = players;
        this.store = new ProgressStore(database);
    }

    @Override
    public void register(Api api) {
        api.get(
                "/internal/progress/{game}",
                request -> store.read(players.of(request.header(Players.HEADER)), game(request)));
        api.put("/internal/progress/{game}/lessons/{id}", this::finishLesson);
        api.put("/internal/progress/{game}/puzzles/{id}", this::addAttempt);
    }

    private Api.Text finishLesson(Request request) {
        store.finishLesson(keyHash(request), game(request), id(request));
        return Api.Text.NOTHING;
    }

    private Api.Text addAttempt(Request request) {
        Attempt body = request.body(Attempt.class);
        if (body.at() <= 0) {
            throw Refusal.OUT_OF_RANGE.because("'at' must be the milliseconds since 1970");
        }
        PuzzleAttempt attempt = new PuzzleAttempt(
                id(request),
                body.solved(),
                body.at(),
                Problem.within("puzzleRating", body.puzzleRating(), 0, MAX_RATING));
        store.addAttempt(keyHash(request), game(request), attempt);
        return Api.Text.NOTHING;
    }

    private String keyHash(Request request) {
        return players.of(request.header(Players.HEADER)).keyHash();
    }

    private String game(Request request) {
        return catalogue.game(request.path("game")).id();
    }

    private static String id(Request request) {
        String id = request.path("id");
        if (!ID.matcher(id).matches()) {
            throw Refusal.BAD_REQUEST.because("an id is 1 to 40 small letters, digits and hyphens");
        }
        return id;
    }
}
