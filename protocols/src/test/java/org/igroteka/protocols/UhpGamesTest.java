package org.igroteka.protocols;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.igroteka.core.GameRecord;
import org.igroteka.hive.Hive;
import org.junit.jupiter.api.Test;

class UhpGamesTest {
    private static GameRecord read(String text) {
        return UhpGames.read(Hive.game().ruleset("hive"), text);
    }

    @Test
    void aGameKeepsItsMovesUnderTheTournamentOpening() {
        GameRecord game = UhpGames.asTournament(read("Base+M;;;wM;bS1 wM-"));
        assertThat(game.start().ruleset().id()).isEqualTo("hive:m,tournament");
        assertThat(game.size()).isEqualTo(2);
    }

    @Test
    void aQueenOpeningOrASetUpPositionCannotBeSent() {
        assertThatThrownBy(() -> UhpGames.asTournament(read("Base;;;wQ"))).hasMessageContaining("tournament");
        assertThatThrownBy(() -> UhpGames.asTournament(read("wQ@0,0 bQ@1,0 w"))).hasMessageContaining("GameString");
    }

    @Test
    void aTableCanLookRepeatedWhileAFrozenPieceMakesItNew() {
        GameRecord game = read("Base+P;;;wP;bS1 wP-;wQ -wP;bQ bS1/;wA1 -wQ;bA1 bS1-;wA2 /wQ;bQ \\bS1");
        assertThat(game.position().text()).contains("frozen=bQ");
        for (int lap = 0; lap < 2; lap++) {
            assertThat(UhpGames.looksRepeated(game)).isFalse();
            game = game.play("wA1 \\wQ").play("bA1 bS1\\").play("wA1 -wQ").play("bA1 bS1-");
        }
        assertThat(game.outcome()).isEmpty();
        assertThat(UhpGames.looksRepeated(game)).isTrue();
    }
}
