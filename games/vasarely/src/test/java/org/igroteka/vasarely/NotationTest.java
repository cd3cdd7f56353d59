package org.igroteka.vasarely;

import static org.assertj.core.api.Assertions.assertThat;
import static org.igroteka.vasarely.Diagrams.listed;

import org.igroteka.core.Action;
import org.igroteka.core.Position;
import org.igroteka.core.spi.Catalogue;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NotationTest {
    private static final Position BUSY =
            listed("Kf1 Ra1 Ra10 Hh2 Hc1 Bb2 Nj1 Pe2 Pe9 Pb4 Pg7 kj8 nc5 pd3 ph7 rd10", "w - h8");

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            e2e4   | e4 e2e4 e2-e4 E2E4 E4 Pe4 e2–e4 е4 е2е4 e4!?
            e2d3   | exd3 ed3 e:d3 e×d3 ed3: e2xd3 e2:d3 xd3 ехd3 EXD3
            e9e10q | e10=Q e10Q e10q e9e10q e9e10Q e10(Q) e10/Q e9-e10=Q
            e9d10h | exd10=H ed10H e9d10h exd10Н
            e9e10b | e10=B e10b e9e10b e10В
            b4c5   | bxc5 bc5 b4c5 B4C5 bхс5
            b2c3   | Bc3 Вс3 Bb2-c3 B2c3 b2c3 B2C3
            h2h3   | Hh3 Нh3 H2h3 h2h3 H2H3
            c1d2   | Hd2 Нd2 Hcd2 Hc1d2
            a10a5  | R10a5 Ra10a5 a10a5 r10a5
            a1a8   | R1a8+ R1a8 R1a8#
            j1i3   | Ni3 ni3 Nі3
            f1g1   | Kg1 Кg1 kg1
            g7h8   | gxh8 gxh8e.p. gh8ep g7h8
            """)
    void readsEveryHabit(String move, String spellings) {
        assertThat(spellings.split(" ", -1))
                .allSatisfy(text -> assertThat(BUSY.parseAction(text)).as(text).isEqualTo(new Action(move)));
    }

    @ParameterizedTest
    @CsvSource({
        "Kf1 kj8 Hc1, c1d2, Hd2",
        "Kf1 kj8 Ra1 Ra10, a10a5, R10a5",
        "Kf1 kj8 Hc1 He1 pd2, c1d2, Hcxd2",
        "Kf1 kj9 Qa1 Qa3 Qc1, a1b2, Qa1b2",
        "Kf1 kj8 Nf3 Nd3 rf9, d3e5, Ne5",
        "Kf1 ki9 Pj9, j9j10h, j10=H+",
        "Kb8 ka10 Rj1, j1j10, Rj10#",
        "Kf1 kj8 Pe4 pd5, e4d5, exd5"
    })
    void writesTheShortestSan(String pieces, String move, String san) {
        Position position = listed(pieces, "w");
        assertThat(Catalogue.of(Vasarely.game()).presenter(Vasarely.game()).label(position, new Action(move)))
                .isEqualTo(san);
    }

    @Test
    void aFenNamesTheEnPassantCellOnlyWhenAVegaAttacksIt() {
        Position unattacked = Vasarely.game().start().play("e4");
        assertThat(unattacked.text()).endsWith(" b - - 0 1");
        assertThat(unattacked.ruleset().parse(unattacked.text().replace("- -", "- e3")))
                .isEqualTo(unattacked);
        assertThat(BUSY.text()).endsWith(" w - h8 0 1");
        assertThat(Vasarely.game()
                        .ruleset("vasarely:no-en-passant")
                        .parse(BUSY.text())
                        .text())
                .endsWith(" w - - 0 1");
    }
}
