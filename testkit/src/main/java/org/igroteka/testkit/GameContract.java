package org.igroteka.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.igroteka.core.Action;
import org.igroteka.core.Game;
import org.igroteka.core.GameRecord;
import org.igroteka.core.InputException;
import org.igroteka.core.Position;
import org.igroteka.core.Ruleset;
import org.igroteka.core.spi.Catalogue;
import org.igroteka.core.spi.Move;
import org.igroteka.core.spi.Presenter;
import org.igroteka.core.spi.View;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** What the rules of every game must satisfy, over seeded random games of each ruleset. */
public abstract class GameContract {
    private static final int GAMES = 4;
    private static final int ACTIONS = 160;
    private static final int MUTATIONS = 10;

    protected abstract Game game();

    private Catalogue catalogue() {
        return Catalogue.of(game());
    }

    /**
     * Asserts on the game's mutable board that making and unmaking each legal action restores it, and that its
     * incremental hash equals one computed afresh.
     */
    protected abstract void checkUnmakeAndHash(Position position);

    @TestFactory
    final Stream<DynamicTest> unmakeRestoresTheBoardAndItsHash() {
        return atEveryMoment(game -> checkUnmakeAndHash(game.position()));
    }

    @TestFactory
    final Stream<DynamicTest> positionsAndRulesetsReadBack() {
        return atEveryMoment(game -> {
            Position position = game.position();
            Position read = game().ruleset(position.ruleset().id()).parse(position.text());
            assertThat(read.ruleset()).isEqualTo(position.ruleset());
            assertThat(read.text()).isEqualTo(position.text());
            assertThat(read.toAct()).isEqualTo(position.toAct());
            assertThat(read.outcome()).isEqualTo(position.outcome());
            assertThat(read.repetitionKey()).isEqualTo(position.repetitionKey());
            assertThat(read.legalActions()).containsExactlyInAnyOrderElementsOf(position.legalActions());
        });
    }

    @TestFactory
    final Stream<DynamicTest> actionsReadBackFromNotationAndLabel() {
        return atEveryMoment(game -> {
            Position position = game.position();
            assertThat(position.legalActions()).doesNotHaveDuplicates();
            for (Action action : position.legalActions()) {
                assertThat(position.parseAction(action.notation())).isEqualTo(action);
                assertThat(position.parseAction(catalogue().presenter(game()).label(position, action)))
                        .isEqualTo(action);
            }
        });
    }

    @TestFactory
    final Stream<DynamicTest> perftCountsWhatIsListed() {
        return atEveryMoment(game -> {
            Position position = game.position();
            List<Action> legal = position.legalActions();
            assertThat(position.perft(0)).isEqualTo(1);
            assertThat(position.perft(1)).isEqualTo(legal.size());
            assertThat(position.perft(2))
                    .isEqualTo(legal.stream()
                            .mapToLong(action -> position.play(action).perft(1))
                            .sum());
        });
    }

    @TestFactory
    final Stream<DynamicTest> aGameHasActionsUntilItHasAnOutcome() {
        return atEveryMoment(game -> {
            assertThat(game.legalActions().isEmpty()).isEqualTo(game.outcome().isPresent());
            if (game.outcome().isPresent()) {
                assertThatThrownBy(() -> game.play("pass")).isInstanceOf(InputException.class);
            }
        });
    }

    @TestFactory
    final Stream<DynamicTest> theViewShowsEveryLegalAction() {
        Presenter presenter = catalogue().presenter(game());
        return atEveryMoment(game -> {
            Position position = game.position();
            assertThat(View.of(game, presenter).moves().stream().map(Move::action))
                    .containsExactlyElementsOf(
                            game.legalActions().stream().map(Action::notation).toList());
            assertThat(presenter.aids(position)).allMatch(mark -> !mark.cell().isBlank());
            assertThat(presenter.diagram(position, false)).matches("[ -~\\n]+");
        });
    }

    @TestFactory
    final Stream<DynamicTest> mutatedTextGivesAResultOrOurOwnError() {
        Random random = new Random(1);
        return atEveryMoment(game -> {
            Position position = game.position();
            List<Action> legal = position.legalActions();
            for (int i = 0; i < MUTATIONS; i++) {
                String text = Mutations.of(position.text(), random);
                Mutations.assertAcceptedOrRefused(
                        text,
                        () -> View.of(
                                GameRecord.from(position.ruleset().parse(text)),
                                catalogue().presenter(game())));
                String id = Mutations.of(position.ruleset().id(), random);
                Mutations.assertAcceptedOrRefused(id, () -> game().ruleset(id));
                if (!legal.isEmpty()) {
                    String action =
                            Mutations.of(legal.get(random.nextInt(legal.size())).notation(), random);
                    Mutations.assertAcceptedOrRefused(
                            action, () -> assertThat(legal).contains(position.parseAction(action)));
                }
            }
        });
    }

    private Stream<DynamicTest> atEveryMoment(Consumer<GameRecord> check) {
        return catalogue().sampleRulesets(game()).stream()
                .map(ruleset -> DynamicTest.dynamicTest(ruleset.id(), () -> walk(ruleset, check)));
    }

    private static void walk(Ruleset ruleset, Consumer<GameRecord> check) {
        for (int seed = 0; seed < GAMES; seed++) {
            GameRecord game = RandomGames.play(ruleset, seed, ACTIONS);
            check.accept(game);
            while (game.previous().isPresent()) {
                game = game.previous().get();
                check.accept(game);
            }
        }
    }
}
