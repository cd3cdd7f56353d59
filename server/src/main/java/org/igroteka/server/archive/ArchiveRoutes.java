package org.igroteka.server.archive;

import java.util.List;
import java.util.Objects;
import org.igroteka.core.spi.Quote;
import org.igroteka.play.explorer.Continuations;
import org.igroteka.server.base.Problem;
import org.igroteka.server.base.Refusal;
import org.igroteka.server.http.Api;
import org.igroteka.server.http.Request;
import org.igroteka.server.http.RouteGroup;
import org.jspecify.annotations.Nullable;

/** Searches and explores the archive. Anyone may read it, and only the command line changes it. */
public record ArchiveRoutes(Archive archive) implements RouteGroup {
    private static final int DEFAULT_PAGE_SIZE = 20;

    @Override
    public void register(Api api) {
        api.get("/api/archive", request -> archive.size());
        api.get("/api/archive/games", this::search);
        api.get("/api/archive/games/{id}/record", this::record);
        api.get("/api/archive/explorer", this::explore);
    }

    private ArchivedGames search(Request request) {
        int limit = Objects.requireNonNullElse(request.count("limit"), DEFAULT_PAGE_SIZE);
        return archive.search(
                terms(request), request.count("after"), Problem.within("limit", limit, 1, Archive.MAX_PAGE_SIZE));
    }

    private Api.Text record(Request request) {
        String id = request.path("id");
        if (!id.matches("[0-9]{1,9}")) {
            throw Refusal.NOT_FOUND.because("the archive has no game " + Quote.of(id));
        }
        return new Api.Text("application/x-chess-pgn; charset=utf-8", archive.record(Integer.parseInt(id)));
    }

    private Continuations explore(Request request) {
        List<String> preferred = SearchTerms.turnsIn(request.query("prefer"));
        request.chargeForActions(preferred.size());
        return archive.explore(terms(request).reached(archive.catalogue()), preferred);
    }

    private static SearchTerms terms(Request request) {
        request.chargeForActions(SearchTerms.turnsIn(request.query("moves")).size());
        return new SearchTerms(
                term(request, "ruleset"),
                term(request, "position"),
                term(request, "moves"),
                term(request, "player"),
                term(request, "opponent"),
                term(request, "from"),
                term(request, "to"),
                term(request, "result"));
    }

    /** A form sends its empty fields too. */
    private static @Nullable String term(Request request, String name) {
        String value = request.query(name);
        return value == null || value.isBlank() ? null : value;
    }
}
