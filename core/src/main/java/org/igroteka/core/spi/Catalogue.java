package org.igroteka.core.spi;

import java.util.List;
import java.util.stream.Collectors;
import org.igroteka.core.CommonError;
import org.igroteka.core.ErrorCode;
import org.igroteka.core.Game;
import org.igroteka.core.InputException;
import org.igroteka.core.Ruleset;
import org.igroteka.core.dialect.RecordDialect;

/** The games that a program offers, and what each can do beyond its rules, so that no caller asks which game it has. */
public final class Catalogue {
    private final List<HostedGame> games;

    private Catalogue(List<HostedGame> games) {
        this.games = games;
    }

    public static Catalogue of(Game... games) {
        return of(List.of(games));
    }

    public static Catalogue of(List<? extends Game> games) {
        // The library gives out each game as a plain Game, so that its capabilities are no part of the API.
        return new Catalogue(games.stream().map(HostedGame.class::cast).toList());
    }

    public List<Game> games() {
        return List.copyOf(games);
    }

    /** The game with this id, or an {@link InputException} that lists the known ones. */
    public Game game(String id) {
        return find(id);
    }

    /** The ruleset with this id, of whichever game. */
    public Ruleset ruleset(String id) {
        int colon = id.indexOf(':');
        return find(colon < 0 ? id : id.substring(0, colon)).ruleset(id);
    }

    public Presenter presenter(Game game) {
        return find(game.id()).presenter();
    }

    public RecordDialect dialect(Game game) {
        return find(game.id()).dialect();
    }

    public Provers provers(Game game) {
        return find(game.id()).provers();
    }

    public Coach coach(Game game) {
        return find(game.id()).coach();
    }

    public List<PuzzleTheme> puzzleThemes(Game game) {
        return find(game.id()).puzzleThemes();
    }

    public Folding folding(Game game) {
        return find(game.id()).folding();
    }

    public ScoreScale scoreScale(Game game) {
        return find(game.id()).scoreScale();
    }

    public TimeoutRule timeoutRule(Game game) {
        return find(game.id()).timeoutRule();
    }

    public Bench bench(Game game) {
        return find(game.id()).bench();
    }

    /** Rulesets that between them use every option, the default first. */
    public List<Ruleset> sampleRulesets(Game game) {
        return find(game.id()).sampleRulesets();
    }

    /** The causes for which this game's own rules refuse an input. {@link CommonError} has the others. */
    public List<ErrorCode> errorCodes(Game game) {
        return find(game.id()).errorCodes();
    }

    private HostedGame find(String id) {
        for (HostedGame game : games) {
            if (game.id().equals(id)) {
                return game;
            }
        }
        String known = games.stream().map(Game::id).collect(Collectors.joining(", "));
        throw new InputException(
                CommonError.UNKNOWN_RULESET, "unknown game " + Quote.of(id) + "; the games are " + known);
    }
}
