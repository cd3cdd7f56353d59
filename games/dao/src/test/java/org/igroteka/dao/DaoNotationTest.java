package org.igroteka.dao;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.igroteka.dao.Checks.DAO;
import static org.igroteka.dao.Checks.after;
import static org.igroteka.dao.Checks.assertRefused;

import org.igroteka.core.Action;
import org.igroteka.core.InputException;
import org.igroteka.core.Position;
import org.igroteka.core.Ruleset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DaoNotationTest {
    private static final String START =
            "GG9GG/GG9GG/13/13/4rrrrr4/4rrrrr4/4rrrrr4/4rrrrr4/4rrrrr4/13/13/GG9GG/GG9GG g 1";

    private final Ruleset dao = DAO.ruleset("dao");

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            dao:single-jump,held-throw       | dao:held-throw,single-jump
            dao:country=c3-k11,capital=e5-i9 | dao
            dao:capital=h8-f6,country=a1-m13 | dao:country=a1-m13,capital=f6-h8
            dao:balanced,held-throw          | dao:held-throw,country=c4-k10,capital=d5-j9
            """)
    void aRulesetHasOneSpelling(String id, String canonical) {
        assertThat(DAO.ruleset(id).id()).isEqualTo(canonical);
        assertThat(DAO.ruleset(id)).isEqualTo(DAO.ruleset(canonical));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            dao:jump                        | unknown-ruleset
            dao:                            | unknown-ruleset
            dao:capital=f6-h8,capital=e5-i9 | unknown-ruleset
            dao:balanced,capital=f6-h8      | unknown-ruleset
            dao:capital=e5                  | bad-zone
            dao:country=a1-n13              | bad-zone
            dao:country=c5-j9               | country-too-small
            dao:capital=e5-e9               | capital-too-small
            dao:capital=b5-e9               | capital-outside-country
            """)
    void aBadRulesetIsRefusedWithItsCause(String id, String code) {
        assertThatThrownBy(() -> DAO.ruleset(id))
                .isInstanceOfSatisfying(
                        InputException.class,
                        refusal -> assertThat(refusal.code()).isEqualTo(code));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ' g 1'            | ''                | bad-position
            /13/13/4          | /13/4             | bad-position
            ' g 1'            | ' g 1 Ga1-a2'     | bad-position
            /13/13/4          | /13/12/4          | bad-rank
            /13/13/4          | /13/13r/4         | bad-rank
            /13/13/4          | /13/013/4         | bad-rank
            /13/13/4          | /13/6x6/4         | bad-rank
            ' g '             | ' w '             | bad-side
            ' g 1'            | ' g 0'            | bad-round
            ' g 1'            | ' g 99999999999'  | bad-round
            GG9GG/GG9GG/13    | GG9GG/G10GG/13    | broken-giant
            GG9GG/GG9GG/13    | GG11/GG11/13      | giant-count
            GG9GG/GG9GG/13    | GGGG7GG/GGGG7GG/13 | giant-count
            /13/13/4          | /13/r12/4         | rider-count
            4rrrrr4/13        | 4rrrr5/13         | rider-count
            GG9GG/GG9GG/13/13/4rrrrr4/4rrrrr4 | 13/13/13/13/4RRRRr4/4RRRRr4 | already-won
            """)
    void aBadPositionIsRefusedWithItsCause(String part, String replacement, String code) {
        assertThat(START).contains(part);
        assertThatThrownBy(() -> dao.parse(START.replace(part, replacement)))
                .isInstanceOfSatisfying(
                        InputException.class,
                        refusal -> assertThat(refusal.code()).isEqualTo(code));
    }

    @Test
    void aMomentWithinATurnIsItsStartAndItsActions() {
        Position turnStart = dao.parse(START).play("Ga1-a2");
        Position within = after(turnStart, "e6-e4,f5-d5");
        assertThat(within.text()).isEqualTo(turnStart.text() + " e6-e4,f5-d5");
        assertThat(dao.parse(within.text())).isEqualTo(within);
    }

    @Test
    void actionsAreReadInEitherCaseAndWithoutTheDash() {
        assertThat(dao.start().text()).isEqualTo(START);
        assertThat(dao.start().parseAction(" ga1A2 ")).isEqualTo(new Action("Ga1-a2"));
        assertThat(dao.start().play("Ga1-a2").parseAction("G5g4")).isEqualTo(new Action("g5-g4"));
        assertRefused(dao.start(), "Ga1", "bad-notation");
        assertRefused(dao.start(), "Ga1-a0", "off-board");
    }

    @Test
    void aPositionStringCarriesZonesThatAreNotTheUsualOnes() {
        String besideSmallCapital = "GG9GG/GG9GG/13/13/4rrrrr4/4rrrrr4/4rrrrr4/4RRrrr4/4RRrrr4/13/13/11GG/11GG g 9";
        Position position = Dao.game().ruleset("dao:capital=g7-i9").parse(besideSmallCapital);
        assertThat(position.text()).isEqualTo(besideSmallCapital + " capital=g7-i9");
        Position reopened = Dao.game().ruleset("dao").parse(position.text());
        assertThat(reopened).isEqualTo(position);
        assertThat(reopened.outcome()).isEmpty();

        Position withinTurn = position.play("Gl1-k1").play("i9-j9");
        assertThat(Dao.game().ruleset("dao").parse(withinTurn.text())).isEqualTo(withinTurn);
        assertThatThrownBy(() -> Dao.game().ruleset("dao:capital=f6-h8").parse(position.text()))
                .hasMessage("capital= is given twice, as f6-h8 and as g7-i9");
    }
}
