package org.igroteka.core.spi;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.igroteka.core.Race.after;

import java.util.List;
import org.igroteka.core.GameRecord;
import org.igroteka.core.Outcome;
import org.igroteka.core.Race;
import org.igroteka.core.Reason;
import org.igroteka.core.Side;
import org.igroteka.core.engine.Score;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CapabilitiesTest {
    private final Catalogue games = Catalogue.of(Race.GAME);

    @Test
    void theCatalogueFindsARulesetByItsGameAndNamesTheGamesItHas() {
        assertThat(games.ruleset("race")).isEqualTo(Race.GAME);
        assertThatThrownBy(() -> games.ruleset("chess:960")).hasMessage("unknown game 'chess'; the games are race");
    }

    @Test
    void aViewShowsEachActionOfTheLastTurnFromItsOwnPosition() {
        View view = View.of(after("u2,u2", "u1,u2"), games.presenter(Race.GAME));
        assertThat(view.lastLabel()).isEqualTo("u1,U2");
        assertThat(view.lastTurn()).map(Move::from).containsExactly("count=4", "count=5");
        assertThat(view.moves()).isEmpty();
    }

    @Test
    void aViewOffersNoMoveAfterADrawThatStopsNoPiece() {
        GameRecord drawn = after("u1,d1", "u1,d1", "u1,d1", "u1,d1");
        assertThat(View.of(drawn, games.presenter(Race.GAME)).moves()).isEmpty();
    }

    @Test
    void aFallenFlagIsADrawAgainstASideThatCannotWin() {
        TimeoutRule rule = games.timeoutRule(Race.GAME);
        assertThat(rule.outcome(Race.GAME.start(), Side.SECOND)).isEqualTo(new Outcome.Win(Side.FIRST, Reason.TIME));
        assertThat(rule.outcome(Race.GAME.start(), Side.FIRST)).isEqualTo(new Outcome.Draw(Reason.TIME));
    }

    @Test
    void aScaleTurnsScoresIntoChances() {
        ScoreScale scale = new ScoreScale(200);
        assertThat(scale.winningChance(new Score.Estimate(0))).isEqualTo(0.5);
        assertThat(scale.winningChance(new Score.Estimate(200))).isBetween(0.731, 0.732);
        assertThat(scale.winningChance(new Score.ForcedLoss(3))).isZero();
    }

    @ParameterizedTest
    @CsvSource({"count=1,36550542", "count=50,08536f9c"})
    void aPuzzleKeepsTheIdThatPlayersResultsAreStoredUnder(String position, String id) {
        List<Puzzle> puzzles = Puzzle.listFrom("900\t2\trace\t" + position + "\r\n");
        assertThat(puzzles).map(Puzzle::id).containsExactly(id);
    }

    @Test
    void aQuoteIsOneShortLine() {
        assertThat(Quote.of("a\nb\u2028c")).isEqualTo("'a b c'");
        assertThat(Quote.of("😀".repeat(61))).isEqualTo("'" + "😀".repeat(60) + "...'");
    }
}
