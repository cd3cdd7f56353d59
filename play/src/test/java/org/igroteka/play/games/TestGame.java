package org.igroteka.play.games;

import java.util.List;
import java.util.Optional;
import org.igroteka.core.Side;
import org.igroteka.core.spi.Catalogue;
import org.igroteka.dao.Dao;
import org.igroteka.hive.Hive;
import org.igroteka.play.games.commands.ActionRequest;
import org.igroteka.play.games.commands.Negotiation;
import org.igroteka.play.games.commands.OfferRequest;
import org.igroteka.play.games.commands.Referee;
import org.igroteka.play.games.view.GameState;
import org.igroteka.play.games.view.Names;
import org.igroteka.vasarely.Vasarely;
import org.jspecify.annotations.Nullable;

/** A game with its clock in the test's hands. The time of day and the uptime are the same. */
final class TestGame {
    static final Catalogue GAMES = Catalogue.of(Hive.game(), Dao.game(), Vasarely.game());

    StoredGame game;
    private long now;

    TestGame(String ruleset, Opponent opponent, @Nullable String position, int oldClockEvents) {
        NewGame request = new NewGame(
                ruleset,
                opponent,
                1,
                null,
                null,
                position,
                null,
                new NewGame.ClockChoice(60, 2, null),
                null,
                null,
                null);
        Setup setup = request.toSetup(GAMES, Side.FIRST, new Holder("host", null), "invite");
        game = StoredGame.begin(new StoredGame.Origin("id", setup, 0, oldClockEvents), GAMES);
        if (opponent == Opponent.FRIEND) {
            add(Referee.join(game, new Holder("guest", null), null));
        }
    }

    static TestGame of(String ruleset, Opponent opponent) {
        return new TestGame(ruleset, opponent, null, 0);
    }

    TestGame at(long millis) {
        now = millis;
        return this;
    }

    void add(Optional<Event> decided) {
        decided.ifPresent(event -> game = game.apply(new Entry(game.version() + 1, now, now, event)));
    }

    void play(String... actions) {
        for (String action : actions) {
            add(Referee.act(
                    game, List.of(game.mover()), new ActionRequest(game.record().size(), action, null)));
        }
    }

    void offer(Side side, OfferKind kind, OfferRequest.Step step) {
        add(Negotiation.decide(game, List.of(side), new OfferRequest(kind, step, null), () -> "next"));
    }

    void takeBack() {
        offer(Side.FIRST, OfferKind.TAKE_BACK, OfferRequest.Step.MAKE);
    }

    Optional<Event> flag() {
        return Referee.flag(game, now, GAMES);
    }

    GameState state() {
        return GameState.of(game, Names.AS_TYPED, now, now);
    }

    List<Long> millis() {
        BySide<Long> left = state().clock().millis();
        return List.of(left.first(), left.second());
    }
}
