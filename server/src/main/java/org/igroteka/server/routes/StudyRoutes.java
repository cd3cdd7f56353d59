package org.igroteka.server.routes;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.igroteka.core.InputException;
import org.igroteka.core.Side;
import org.igroteka.core.record.AnnotatedGame;
import org.igroteka.core.record.Pgn;
import org.igroteka.core.spi.Catalogue;
import org.igroteka.core.spi.HostedGame;
import org.igroteka.play.games.GamePgn;
import org.igroteka.play.games.StoredGame;
import org.igroteka.server.analysis.Clerk;
import org.igroteka.server.analysis.Import;
import org.igroteka.server.analysis.Shelf;
import org.igroteka.server.analysis.Study;
import org.igroteka.server.analysis.StudyReader;
import org.igroteka.server.base.Refusal;
import org.igroteka.server.engine.EngineQueue;
import org.igroteka.server.games.Caller;
import org.igroteka.server.games.GameService;
import org.igroteka.server.http.Api;
import org.igroteka.server.http.Credentials;
import org.igroteka.server.http.Request;
import org.igroteka.server.http.RouteGroup;
import org.igroteka.server.players.Players;
import org.igroteka.server.store.Database;
import org.jspecify.annotations.Nullable;

/** The ways on to the analysis board and off it: import, export, a game played here, and saved analyses. */
public final class StudyRoutes implements RouteGroup {
    /** A study's JSON is several times the size of its PGN. */
    private static final int MAX_STUDY_BYTES = 2 * Import.MAX_BYTES;

    private final Catalogue catalogue;
    private final GameService games;
    private final Players players;
    private final Clerk clerk;
    private final Shelf shelf;

    /** A study, whether the caller may change it, and the side that the caller played in it. */
    private record Opened(Study study, boolean mine, Side side) {}

    private record Exported(
            String pgn, String plain, @Nullable String gameString) {}

    public StudyRoutes(
            Catalogue catalogue, Database database, GameService games, Players players, EngineQueue engines) {
        this.catalogue = catalogue;
        this.games = games;
        this.players = players;
        this.clerk = new Clerk(engines);
        this.shelf = new Shelf(database);
    }

    @Override
    @SuppressWarnings("FutureReturnValueIgnored") // A reply waits for its future, and reports its failure.
    public void register(Api api) {
        api.postLater("/internal/records/import", this::importFile);
        api.postLater("/internal/records/export", request -> withStudy(request, StudyRoutes::export));
        api.get("/internal/games/{id}/study", this::openGame);
        api.get(
                "/internal/analyses",
                request -> shelf.list(request.credentials().player()));
        api.postLater("/internal/analyses", this::save);
        api.get("/internal/analyses/{id}", this::openSaved);
        api.put("/internal/analyses/{id}", this::replace);
        api.delete("/internal/analyses/{id}", this::delete);
    }

    private CompletableFuture<Import.Contents> importFile(Request request) {
        byte[] file = request.bytes(Import.MAX_BYTES);
        Import reading = new Import(file, catalogue, request.count("game"));
        return clerk.runInSteps(request.client(), file.length, reading::step);
    }

    private <T> CompletableFuture<T> withStudy(Request request, Function<AnnotatedGame, T> work) {
        Study study = request.body(Study.class, MAX_STUDY_BYTES);
        String length = request.header("Content-Length");
        return clerk.run(
                request.client(),
                length == null ? MAX_STUDY_BYTES : Integer.parseInt(length.strip()),
                () -> work.apply(StudyReader.read(study, catalogue)));
    }

    private static Exported export(AnnotatedGame game) {
        return new Exported(Pgn.write(game), Pgn.write(game.mainLineOnly()), gameString(game));
    }

    private static @Nullable String gameString(AnnotatedGame game) {
        try {
            return HostedGame.of(game.start())
                    .dialect()
                    .gameString(game.replay(), game.outcome())
                    .orElse(null);
        } catch (InputException cannotHoldThisGame) {
            return null;
        }
    }

    private CompletableFuture<Opened> openGame(Request request) {
        StoredGame game = games.get(request.path("id"));
        if (game.isLiveBetweenFriends()) {
            throw Refusal.NO_HELP.because("there is no analysis of a live game between friends");
        }
        boolean playedSecond =
                Caller.of(request.credentials(), players).sidesIn(game).equals(List.of(Side.SECOND));
        return open(request, GamePgn.write(game), false, playedSecond ? Side.SECOND : Side.FIRST);
    }

    private CompletableFuture<Opened> openSaved(Request request) {
        Shelf.Saved saved = shelf.get(request.path("id"));
        Credentials caller = request.credentials();
        boolean mine = caller.playerKey() != null && caller.player().equals(saved.player());
        return open(request, saved.pgn(), mine, Side.FIRST);
    }

    private CompletableFuture<Opened> open(Request request, String pgn, boolean mine, Side side) {
        byte[] bytes = pgn.getBytes(StandardCharsets.UTF_8);
        return clerk.run(request.client(), bytes.length, () -> new Opened(Import.open(bytes, catalogue), mine, side));
    }

    private CompletableFuture<Map<String, String>> save(Request request) {
        Shelf.Author author = author(request);
        return withStudy(request, game -> Map.of("id", shelf.add(author, game)));
    }

    private CompletableFuture<Api.Text> replace(Request request) {
        Shelf.Author author = author(request);
        String id = request.path("id");
        return withStudy(request, game -> {
            shelf.replace(id, author, game);
            return Api.Text.NOTHING;
        });
    }

    private Api.Text delete(Request request) {
        shelf.delete(request.path("id"), request.credentials().player());
        return Api.Text.NOTHING;
    }

    private static Shelf.Author author(Request request) {
        return new Shelf.Author(request.client(), request.credentials().player());
    }
}
