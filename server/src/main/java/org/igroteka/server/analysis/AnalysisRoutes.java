package org.igroteka.server.analysis;

import java.util.List;
import java.util.regex.Pattern;
import org.igroteka.core.spi.Catalogue;
import org.igroteka.play.WireType;
import org.igroteka.server.base.Refusal;
import org.igroteka.server.http.Api;
import org.igroteka.server.http.Request;
import org.igroteka.server.http.RouteGroup;
import org.igroteka.server.players.Player;
import org.igroteka.server.players.Players;
import org.igroteka.server.store.Database;
import org.jspecify.annotations.Nullable;

/** Lists, reads, saves and deletes analyses. */
public final class AnalysisRoutes implements RouteGroup {
    /** The client makes up an analysis's id. Whoever has it may read the analysis, so a short one is refused. */
    private static final Pattern ID = Pattern.compile("[A-Za-z0-9_-]{16,64}");

    private static final Pattern GAME_ID = Pattern.compile("[A-Za-z0-9_-]{1,64}");

    /** JSON spells a quote, a backslash or a line break with two characters. */
    private static final int MAX_BODY_BYTES = 2 * RecordCheck.MAX_BYTES + 1024;

    private final Players players;
    private final AnalysisStore store;
    private final RecordCheck records;

    /** An analysis, and whether the caller may change it. Only its player is told which game it is notes on. */
    @WireType
    record StoredAnalysis(String pgn, @Nullable String game, int version, boolean mine) {}

    @WireType
    record SavedVersion(int version) {}

    public AnalysisRoutes(Catalogue catalogue, Database database, Players players) {
        this.players = players;
        this.store = new AnalysisStore(database, AnalysisStore.Room.USUAL);
        this.records = new RecordCheck(catalogue);
    }

    @Override
    public void register(Api api) {
        api.get("/internal/analyses", this::list);
        api.get("/internal/analyses/{id}", this::open);
        api.put("/internal/analyses/{id}", this::save);
        api.delete("/internal/analyses/{id}", this::delete);
    }

    private List<ListedAnalysis> list(Request request) {
        String game = request.query("game");
        checkGame(game);
        return store.list(caller(request), game);
    }

    private StoredAnalysis open(Request request) {
        AnalysisStore.Row row = store.get(id(request));
        boolean mine = request.header(Players.HEADER) != null
                && caller(request).keyHashes().contains(row.player());
        return new StoredAnalysis(row.pgn(), mine ? row.game() : null, row.version(), mine);
    }

    private SavedVersion save(Request request) {
        Player player = caller(request);
        String id = id(request);
        AnalysisStore.Change change = request.body(AnalysisStore.Change.class, MAX_BODY_BYTES);
        checkGame(change.game());
        return new SavedVersion(store.save(id, player, change, records.check(request.client(), change)));
    }

    private Api.Text delete(Request request) {
        store.delete(id(request), caller(request));
        return Api.Text.NOTHING;
    }

    private Player caller(Request request) {
        return players.of(request.header(Players.HEADER));
    }

    private static String id(Request request) {
        String id = request.path("id");
        if (!ID.matcher(id).matches()) {
            throw AnalysisStore.notFound();
        }
        return id;
    }

    private static void checkGame(@Nullable String game) {
        if (game != null && !GAME_ID.matcher(game).matches()) {
            throw Refusal.BAD_REQUEST.because("'game' must be a game's id");
        }
    }
}
