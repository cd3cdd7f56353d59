package org.igroteka.dao;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.igroteka.dao.Checks.DAO;
import static org.igroteka.dao.Checks.after;
import static org.igroteka.dao.Diagrams.giantsToMove;
import static org.igroteka.dao.Diagrams.position;
import static org.igroteka.dao.Diagrams.ridersToMove;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.igroteka.core.Action;
import org.igroteka.core.Position;
import org.igroteka.core.Turn;
import org.igroteka.core.spi.Catalogue;
import org.igroteka.core.spi.Prover;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DaoProverTest {
    private static final int POSITIONS = 36;

    private final Prover prover = Catalogue.of(DAO).provers(DAO).create(100_000_000);

    @ParameterizedTest
    @CsvSource({"dao", "dao:held-throw", "dao:single-jump"})
    void theRidersWinsInOneAreThoseOfBruteForce(String ruleset) {
        Random random = new Random(1);
        int wins = 0;
        for (int i = 0; i < POSITIONS; i++) {
            Position position = Sieges.aroundLastGiant(ruleset, "r", 1, random);
            wins += checkWin(i % 4 == 0 ? Sieges.afterOneAction(position, random) : position, 1) ? 1 : 0;
        }
        assertThat(wins).isBetween(3, POSITIONS - 3);
    }

    @ParameterizedTest
    @CsvSource({"dao", "dao:held-throw", "dao:single-jump"})
    void theRidersDefencesAtTheGateAreThoseOfBruteForce(String ruleset) {
        Random random = new Random(2);
        int defences = 0;
        for (int i = 0; i < POSITIONS / 3; i++) {
            defences += checkDefence(Sieges.aroundLastGiant(ruleset, "r", 1, random), 1) ? 1 : 0;
        }
        assertThat(defences).isBetween(1, POSITIONS / 3 - 1);
    }

    /** Under single-jump the riders have few enough turns for brute force to answer them all. */
    @Test
    void longerQuestionsAgreeWithBruteForce() {
        Random random = new Random(3);
        List<Boolean> giantsWin = new ArrayList<>();
        List<Boolean> giantsDefend = new ArrayList<>();
        for (int i = 0; i < 4; i++) {
            Position position = Sieges.aroundLastGiant("dao:single-jump", "g", 2, random);
            giantsWin.add(checkWin(position, 2));
            giantsDefend.add(checkDefence(Sieges.aroundLastGiant("dao:single-jump", "g", 3, random), 1));
        }
        assertThat(giantsWin).contains(true, false);
        assertThat(giantsDefend).contains(true);
    }

    @Test
    void aLoneGiantThreeStepsAwayWinsInThreeAndNoSooner() {
        Position position = giantsToMove(". . . . G G\n. . . . G G\n.");
        assertThat(prover.winningTurn(position, 2)).isEmpty();
        assertThat(prover.winningTurn(position, 3).map(Turn::notation)).contains("Ge2-e3");
        assertThatThrownBy(() -> Catalogue.of(DAO).provers(DAO).create(1_000).winningTurn(position, 3))
                .isInstanceOf(Prover.GaveUp.class);
    }

    @Test
    void theRidersWinInTwoWhenOneTurnIsTooFew() {
        Position position = ridersToMove("""
                r r r . . . . . . . . . .
                r r r r . . . . . . . . .
                G G r . . R R . R R . R R
                G G r . . R R . R R . R R
                """);
        assertThat(prover.winningTurn(position, 1)).isEmpty();
        Position next =
                after(position, prover.winningTurn(position, 2).orElseThrow().notation());
        assertThat(prover.defence(next, 1)).isEmpty();
        for (Action action : next.legalActions()) {
            Position reply = next.play(action);
            while (!reply.isTurnStart()) {
                reply = reply.play(reply.legalActions().get(0));
            }
            assertThat(checkWin(reply, 1)).isTrue();
        }
    }

    @Test
    void theLastRoundEndsEveryAttack() {
        String drawing = ". . . . G G\n. . . . G G\n.\n.";
        assertThat(prover.winningTurn(position("dao", "g 199", drawing), 2)).isPresent();
        assertThat(prover.winningTurn(position("dao", "g 200", drawing), 2)).isEmpty();
    }

    private boolean checkWin(Position position, int turns) {
        Optional<Turn> turn = prover.winningTurn(position, turns);
        assertThat(turn.isPresent()).as(position.text()).isEqualTo(BruteForce.wins(position, turns));
        turn.map(found -> after(position, found.notation()))
                .filter(next -> next.outcome().isEmpty())
                .ifPresent(next -> assertThat(turns > 1 && !BruteForce.defends(next, turns - 1))
                        .isTrue());
        return turn.isPresent();
    }

    private boolean checkDefence(Position position, int turns) {
        Optional<Turn> turn = prover.defence(position, turns);
        assertThat(turn.isPresent()).as(position.text()).isEqualTo(BruteForce.defends(position, turns));
        turn.map(found -> after(position, found.notation()))
                .ifPresent(next -> assertThat(next.isTurnStart() && !BruteForce.wins(next, turns))
                        .isTrue());
        return turn.isPresent();
    }
}
