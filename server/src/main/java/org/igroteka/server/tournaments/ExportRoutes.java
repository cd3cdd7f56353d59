package org.igroteka.server.tournaments;

import java.util.List;
import java.util.Objects;
import org.igroteka.core.spi.Catalogue;
import org.igroteka.play.games.StoredGame;
import org.igroteka.play.tournaments.Board;
import org.igroteka.play.tournaments.Tournament;
import org.igroteka.play.tournaments.view.StandingsCsv;
import org.igroteka.play.tournaments.view.TournamentPgn;
import org.igroteka.server.base.Problem;
import org.igroteka.server.base.Refusal;
import org.igroteka.server.games.GameService;
import org.igroteka.server.http.Api;
import org.igroteka.server.http.Request;
import org.igroteka.server.http.RouteGroup;

/** A tournament as files. */
public record ExportRoutes(Catalogue catalogue, TournamentService tournaments, GameService games)
        implements RouteGroup {
    /** More than a Swiss of 256 has in nine rounds of two games. */
    private static final int MAX_GAMES = 2500;

    @Override
    public void register(Api api) {
        api.get("/api/tournaments/{id}/record", this::pgn);
        api.get("/api/tournaments/{id}/standings", this::csv);
    }

    private Api.Text pgn(Request request) {
        Tournament tournament = tournaments.store().get(request.path("id"));
        Integer round = request.count("round");
        List<Board> boards = round == null
                ? tournament.boards()
                : tournament.round(Problem.within("round", round, 1, tournament.roundsPaired()));
        if (boards.size() > MAX_GAMES) {
            throw Refusal.OUT_OF_RANGE.because(
                    "a file has at most " + MAX_GAMES + " games; ask for one 'round' at a time");
        }
        TournamentPgn writer = new TournamentPgn(catalogue, tournament, tournaments.names(tournament));
        StringBuilder pgn = new StringBuilder();
        int actions = 0;
        for (Board board : boards) {
            if (!board.isBye()) {
                StoredGame game = board.game() == null ? null : games.get(board.game());
                actions += game == null ? 1 : game.record().size();
                pgn.append(writer.write(board, game)).append('\n');
            }
        }
        request.chargeForActions(actions);
        attach(request, tournament.id() + (round == null ? "" : "-round-" + round) + ".pgn");
        return new Api.Text("application/x-chess-pgn; charset=utf-8", pgn.toString());
    }

    private Api.Text csv(Request request) {
        StandingsCsv format = switch (Objects.requireNonNullElse(request.query("separator"), "comma")) {
            case "comma" -> StandingsCsv.COMMA;
            case "semicolon" -> StandingsCsv.SEMICOLON;
            default -> throw Refusal.BAD_REQUEST.because("'separator' must be comma or semicolon");
        };
        Tournament tournament = tournaments.store().get(request.path("id"));
        request.chargeForActions(tournament.boards().size());
        attach(request, tournament.id() + ".csv");
        return new Api.Text("text/csv; charset=utf-8", format.write(tournaments.view(tournament, null)));
    }

    private static void attach(Request request, String name) {
        request.replyHeader("Content-Disposition", "attachment; filename=\"tournament-" + name + "\"");
    }
}
