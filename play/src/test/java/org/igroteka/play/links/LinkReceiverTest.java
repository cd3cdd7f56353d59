package org.igroteka.play.links;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.igroteka.core.Side.FIRST;
import static org.igroteka.core.Side.SECOND;

import java.util.List;
import java.util.Optional;
import org.igroteka.core.InputException;
import org.igroteka.core.Side;
import org.igroteka.core.spi.Catalogue;
import org.igroteka.dao.Dao;
import org.igroteka.play.games.Entry;
import org.igroteka.play.games.Event;
import org.igroteka.play.games.OfferKind;
import org.igroteka.play.games.StoredGame;
import org.igroteka.play.games.commands.ActionRequest;
import org.igroteka.play.games.commands.Negotiation;
import org.igroteka.play.games.commands.OfferRequest;
import org.igroteka.play.games.commands.OfferRequest.Step;
import org.igroteka.play.games.commands.Referee;
import org.igroteka.play.positions.Result;
import org.igroteka.vasarely.Vasarely;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LinkReceiverTest {
    private static final Catalogue GAMES = Catalogue.of(Vasarely.game(), Dao.game());
    private static final String ID = "abcdefgh12345678";
    private static final Result AGREED = new Result(null, "agreement");

    private final Device anna = new Device("Anna", link("vasarely", SECOND, "", null));
    private final Device boris = new Device("Boris", anna.play("e2e4"));

    /** One player's copy of the game. */
    private static final class Device {
        private final String name;
        private StoredGame game;

        Device(String name, GameLink first) {
            this.name = name;
            game = new LinkReceiver(first, 0, GAMES).begin(name).game();
        }

        Arrival open(GameLink link) {
            LinkReceiver.Received received = new LinkReceiver(link, 0, GAMES).update(game);
            game = received.game();
            return received.arrival();
        }

        GameLink play(String turn) {
            return send(
                    Referee.act(game, mine(), new ActionRequest(game.record().size(), turn, null)));
        }

        GameLink draw(Step step) {
            return send(Negotiation.decide(game, mine(), new OfferRequest(OfferKind.DRAW, step, null), () -> ""));
        }

        GameLink resign() {
            return send(Referee.resign(game, mine()));
        }

        private List<Side> mine() {
            return List.of(GameLink.owner(game));
        }

        private GameLink send(Optional<Event> event) {
            game = game.apply(new Entry(game.version() + 1, 0, 0, event.orElseThrow()));
            return GameLink.of(game, name);
        }
    }

    private static GameLink link(String ruleset, Side sender, String turns, @Nullable Result ending) {
        List<String> played = turns.isEmpty() ? List.of() : List.of(turns.split(" "));
        return new GameLink(ID, ruleset, null, sender, null, played, false, ending);
    }

    private static void assertRefused(Runnable opening, String code, String detail) {
        assertThatThrownBy(opening::run)
                .hasMessageContaining(detail)
                .isInstanceOfSatisfying(
                        InputException.class, e -> assertThat(e.code()).isEqualTo(code));
    }

    @Test
    void bothCopiesGetEveryTurnAndBothNames() {
        assertThat(anna.open(boris.play("e9e7"))).isEqualTo(Arrival.REPLY);
        assertThat(boris.open(anna.play("d2d4"))).isEqualTo(Arrival.REPLY);

        assertThat(List.of(anna.game, boris.game)).allSatisfy(game -> {
            assertThat(GameLink.turnsOf(game)).containsExactly("e2e4", "e9e7", "d2d4");
            assertThat(game.seats().first().name()).isEqualTo("Anna");
            assertThat(game.seats().second().name()).isEqualTo("Boris");
        });
    }

    @Test
    void anOldLinkAndOnesOwnChangeNothing() {
        GameLink reply = boris.play("e9e7");
        anna.open(reply);
        assertThat(anna.open(reply)).isEqualTo(Arrival.OLD);
        GameLink own = anna.play("d2d4");
        StoredGame before = anna.game;

        assertThat(anna.open(reply)).isEqualTo(Arrival.OLD);
        assertThat(anna.open(own)).isEqualTo(Arrival.OWN);
        assertThat(anna.open(link("vasarely", FIRST, "a2a3 a9a8 b2b3", null))).isEqualTo(Arrival.OWN);
        assertThat(anna.game).isSameAs(before);
    }

    @ParameterizedTest
    @CsvSource({
        "vasarely, d2d4 e9e7, link-rewrites-moves, turn 1 (d2d4) was e2e4",
        "dao, e2e4 e9e7, link-rewrites-moves, other rules",
        "vasarely, e2e4 e9e7 f2f3, link-plays-your-turn, turn 3 (f2f3)",
        "vasarely, e2e4 e9e7 f2f3 d9d7, link-plays-your-turn, turn 3 (f2f3)",
        "vasarely, e2e4 e9e1, link-illegal-move, turn 2 (e9e1)",
        "vasarely, 'e2e4 e9e7,f2f3', link-illegal-move, turn 2",
    })
    void refusesWhatTheSenderMayNotDo(String ruleset, String turns, String code, String detail) {
        assertRefused(() -> anna.open(link(ruleset, SECOND, turns, null)), code, detail);
    }

    @Test
    void aSenderCannotChangeTheirOwnMoveOnceItWasSeen() {
        anna.open(boris.play("e9e7"));
        assertRefused(() -> anna.open(link("vasarely", SECOND, "e2e4 d9d7", null)), "link-rewrites-moves", "turn 2");
    }

    @Test
    void aSenderCannotEndTheGameForTheReceiver() {
        for (Result ending : List.of(new Result(SECOND, "resignation"), new Result(SECOND, "time"), AGREED)) {
            assertRefused(() -> anna.open(link("vasarely", SECOND, "e2e4", ending)), "link-plays-your-turn", "ends");
        }
    }

    @Test
    void aNewGameIsHeldToTheRules() {
        assertRefused(
                () -> new Device("", link("vasarely", FIRST, "e2e4 e9e7 a1a9", null)), "link-illegal-move", "turn 3");
        assertRefused(
                () -> new Device("", link("dao", SECOND, "Ga1-b1 i9-j9", null)), "link-illegal-move", "breaks off");
        assertRefused(
                () -> new Device("", link("vasarely", FIRST, "", new Result(FIRST, "checkmate"))),
                "link-not-a-game",
                "ended");
    }

    @Test
    void aResignationHoldsThoughItCrossesAMove() {
        GameLink resignation = anna.resign();
        GameLink move = boris.play("e9e7");

        assertThat(boris.open(resignation)).isEqualTo(Arrival.REPLY);
        assertThat(anna.open(move)).isEqualTo(Arrival.OLD);
        assertThat(List.of(anna.game.ending(), boris.game.ending())).containsOnly(new Result(SECOND, "resignation"));
    }

    @Test
    void aDrawIsOfferedWithAMoveAndAccepted() {
        boris.draw(Step.MAKE);
        anna.open(boris.play("e9e7"));
        boris.open(anna.draw(Step.ACCEPT));

        assertThat(List.of(anna.game.ending(), boris.game.ending())).containsOnly(AGREED);
    }

    @Test
    void aDeclinedOfferIsNotMadeAgainByItsLinkNorAcceptedLater() {
        GameLink offer = anna.draw(Step.MAKE);
        boris.open(offer);
        boris.draw(Step.DECLINE);
        assertThat(boris.open(offer)).isEqualTo(Arrival.OLD);

        anna.open(boris.play("e9e7"));
        assertThat(boris.open(offer)).isEqualTo(Arrival.OLD);
        assertRefused(() -> anna.open(link("vasarely", SECOND, "e2e4 e9e7", AGREED)), "link-plays-your-turn", "ends");
    }
}
