package org.igroteka.vasarely;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.igroteka.vasarely.Diagrams.listed;

import java.util.Set;
import java.util.stream.Collectors;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.igroteka.core.Action;
import org.igroteka.core.InputException;
import org.igroteka.core.Position;
import org.igroteka.testkit.RandomGames;
import org.igroteka.vasarely.board.Cells;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RefusalTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Pe2             | k2k4   | bad-notation       | ''
            Pe2             | e2e11  | bad-notation       | ''
            Ri1             | O-O    | no-castling        | ''
            Pe2             | d2d4   | no-piece           | d2
            Pe2             | Nc3    | no-piece           | ''
            Bd2             | bxc3   | no-piece           | ''
            pe9             | e9e7   | not-your-piece     | e9
            Pe3             | e3e2   | vega-move          | e2
            He3             | Hf3    | hexagon-move       | f3
            Ne3             | Ne5    | orion-move         | e5
            Be3             | Be5    | rhombus-move       | e5
            Re3             | Rf4    | quasar-move        | f4
            Qe3             | Qf5    | pentagon-move      | f5
            Ri1             | f1h1   | okta-move          | h1
            Pe3             | e5     | vega-double-step   | e5
            Pe3             | e3d4   | vega-needs-capture | d4
            Pe3 pe4         | e4     | vega-blocked       | e4
            Pe2 be3         | e4     | blocked            | e3
            Ra9 pa7 Pa4     | Ra1    | blocked            | a7
            Ra1 Rb9 Pa4     | Ra8    | blocked            | a4
            Ra1 Pa4         | Ra4    | own-piece          | a4
            Pe7 pd7         | exd8   | en-passant-expired | d7
            Nf3 rf8         | Nd4    | okta-attacked      | f8
            Pa2 bb5         | a3     | okta-attacked      | b5
            rg8 hh3         | Kg2    | okta-attacked      | h3 g8
            Pb9             | b10    | promotion-required | b10
            Pb9             | b10=K  | bad-promotion      | b10
            Pb8             | b9=Q   | bad-promotion      | b9
            Hc1 He1         | Hd2    | ambiguous-move     | c1 e1
            """)
    void aMoveIsRefusedWithItsRuleAndCells(String pieces, String move, String code, String cells) {
        assertRefused(() -> listed("Kf1 kj10 " + pieces, "w").play(move), code, cells);
    }

    @Test
    void enPassantIsRefusedByTheOptionOrByAPin() {
        Position pinned = listed("Kh7 kj10 Pe7 pd7 ra7", "w - d8");
        assertRefused(() -> pinned.play("exd8"), "okta-attacked", "a7");
        Position without = Vasarely.game().ruleset("vasarely:no-en-passant").parse(pinned.text());
        assertRefused(() -> without.play("exd8"), "en-passant-off", "d7");
    }

    @Test
    void everyIllegalPairOfCellsIsRefusedWithCellsToShow() {
        for (int seed = 0; seed < 6; seed++) {
            Position position = RandomGames.play(Vasarely.game().ruleset("vasarely"), seed, 60 + 25 * seed)
                    .position();
            Set<String> legal =
                    position.legalActions().stream().map(Action::notation).collect(Collectors.toSet());
            for (int from : Cells.all()) {
                for (int to : Cells.all()) {
                    String move = Cells.name(from) + Cells.name(to);
                    if (!legal.contains(move)) {
                        assertThatThrownBy(() -> position.play(move))
                                .isInstanceOfSatisfying(
                                        InputException.class,
                                        refusal -> assertThat(refusal.cells()).isNotEmpty());
                    }
                }
            }
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''                                         | fen-fields
            k9/10/10/10/10/10/10/10/10/K9              | fen-fields
            k9/10/10/10/10/10/10/10/10/K9 w - - 0 1 2  | fen-fields
            k7/8/8/8/8/8/8/K7 w - - 0 1                | fen-size
            k9/10/10/10/10/10/10/10/10/10/K9 w         | fen-size
            k9/10/10/10/10/10/10/10/9/K9 w             | fen-size
            k9/10/10/10/10/10/10/10/10P/K9 w           | fen-size
            k9/10/10/10/10/10/10/10/10/K8X w           | fen-piece
            k9/10/10/10/10/10/10/10/10/K8. w           | fen-piece
            k9/10/10/10/10/10/10/10/10/K9 white        | fen-side
            k9/10/10/10/10/10/10/10/10/K9 w KQ         | no-castling
            k9/10/10/10/10/10/10/10/10/K9 w - k3       | fen-en-passant
            k9/10/10/10/10/10/10/10/10/K9 w - - -1     | fen-counter
            k9/10/10/10/10/10/10/10/10/K9 w - - 0 1e9  | fen-counter
            k9/10/10/10/10/10/PPPPPP4/PPPPPPPPPP/10/K9 w | too-many-pieces
            """)
    void aMalformedFenIsRefusedWithItsCause(String fen, String code) {
        assertRefused(() -> Vasarely.game().ruleset("vasarely").parse(fen), code, "");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Kf1                     | w      | missing-okta      | ''
            Kf1 Kh1 kj10            | w      | extra-okta        | f1 h1
            Kf1 kj10 Pa10           | w      | vega-on-edge      | a10
            Kf1 kj10 pa10           | w      | vega-on-edge      | a10
            Kf1 kj10 Rj1            | w      | opponent-in-check | j1
            Kf1 kf2                 | w      | opponent-in-check | f1
            Kf1 kj10 ne3 hg2        | w      | impossible-check  | g2 e3
            Kf1 kj10 ra1 rf8 bh3    | w      | impossible-check  | a1 h3 f8
            Kf1 kj10                | w - d8 | fen-en-passant    | d8
            Kf1 kj10 pd7 nd9        | w - d8 | fen-en-passant    | d8
            Kf1 kj10 Pd4            | w - d3 | fen-en-passant    | d3
            Kf1 kj10 Ba1 Bc1 Pa2 Pb2 Pc2 Pd2 Pe2 Pf2 Pg2 Ph2 Pi2 Pj2 | w | too-many-pieces | ''
            """)
    void anImpossiblePositionIsRefusedWithItsCause(String pieces, String fields, String code, String cells) {
        assertRefused(() -> listed(pieces, fields), code, cells);
    }

    private static void assertRefused(ThrowingCallable attempt, String code, String cells) {
        assertThatThrownBy(attempt).isInstanceOfSatisfying(InputException.class, refusal -> {
            assertThat(refusal.code()).isEqualTo(code);
            assertThat(String.join(" ", refusal.cells())).isEqualTo(cells);
        });
    }
}
