package org.igroteka.play.tournaments.view;

import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.igroteka.core.GameRecord;
import org.igroteka.core.Outcome;
import org.igroteka.core.Reason;
import org.igroteka.core.Side;
import org.igroteka.core.record.AnnotatedGame;
import org.igroteka.core.record.Pgn;
import org.igroteka.core.spi.Catalogue;
import org.igroteka.play.games.StoredGame;
import org.igroteka.play.games.view.GamePgn;
import org.igroteka.play.games.view.Names;
import org.igroteka.play.tournaments.Board;
import org.igroteka.play.tournaments.BoardResult;
import org.igroteka.play.tournaments.Tournament;
import org.jspecify.annotations.Nullable;

/** A tournament's games as PGN. One from a real board, or a forfeit, has its result and no moves. */
public record TournamentPgn(Catalogue catalogue, Tournament tournament, EntrantNames names) {
    /** Writes a board that is not a bye, with its game if it has one on the server. */
    public String write(Board board, @Nullable StoredGame game) {
        Map<String, String> tags = tags(board);
        if (game != null && !game.wasCalledOff()) {
            return GamePgn.write(game, Names.AS_TYPED, tags);
        }
        AnnotatedGame moves = AnnotatedGame.of(
                game == null
                        ? GameRecord.from(catalogue
                                .ruleset(tournament.settings().ruleset())
                                .start())
                        : game.record());
        return Pgn.write(new AnnotatedGame(
                tags,
                moves.start(),
                moves.mainLine(),
                Optional.ofNullable(board.result()).flatMap(TournamentPgn::outcome)));
    }

    private Map<String, String> tags(Board board) {
        Map<String, String> tags = new LinkedHashMap<>();
        tags.put("Event", tournament.settings().name());
        tags.put("Site", "Igroteka");
        tags.put("Round", board.round() + "." + board.number());
        tags.put("White", names.of(tournament.entrant(board.player(Side.FIRST))));
        tags.put("Black", names.of(tournament.entrant(board.player(Side.SECOND))));
        if (board.ruling() != null) {
            // A game that was played out keeps its own result, which its moves may prove.
            tags.put("Ruling", board.ruling().name().toLowerCase(Locale.ROOT).replace('_', '-'));
        }
        return tags;
    }

    /** PGN has no score for a game that both sides lose. */
    private static Optional<Outcome> outcome(BoardResult result) {
        return switch (result) {
            case FIRST_WINS, FIRST_WINS_BY_FORFEIT -> Optional.of(new Outcome.Win(Side.FIRST, Reason.RECORDED));
            case SECOND_WINS, SECOND_WINS_BY_FORFEIT -> Optional.of(new Outcome.Win(Side.SECOND, Reason.RECORDED));
            case DRAW -> Optional.of(new Outcome.Draw(Reason.RECORDED));
            case BOTH_FORFEIT -> Optional.empty();
        };
    }
}
