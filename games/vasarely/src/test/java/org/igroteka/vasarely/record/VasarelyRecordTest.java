package org.igroteka.vasarely.record;

import static org.assertj.core.api.Assertions.assertThat;

import org.igroteka.core.Game;
import org.igroteka.core.record.AnnotatedGame;
import org.igroteka.core.record.Pgn;
import org.igroteka.testkit.RecordContract;
import org.igroteka.testkit.Records;
import org.igroteka.vasarely.Vasarely;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class VasarelyRecordTest extends RecordContract {
    @Override
    protected Game game() {
        return Vasarely.game();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1. e4 d7 2. e5 d6 3. exd6 Hd9",
                "1.e2e4 d9d7 2.e4e5 d7d6 3.e5d6 c10d9",
                "e2-e4 d9-d7 e4-e5 d7-d6 e5:d6 Hc10-d9",
                "1. е4 d7 2. е5 d6 3. е×d6 Нd9",
                "1 e4 1... d7 2. e5 2. ... d6 3. ехd6 3… Hd9"
            })
    void readsMovesAsPeopleTypeThem(String moves) {
        assertThat(Records.turns(Records.read("[Variant \"Vasarely\"]\n\n" + moves, game())
                        .game()))
                .containsExactly("e2e4", "d9d7", "e4e5", "d7d6", "e5d6", "c10d9");
        assertThat(Records.read(moves.replace("1 e4", "1. e4"), game())
                        .game()
                        .mainLine()
                        .turns())
                .hasSize(6);
    }

    @Test
    void writesTheCanonicalFormOfALooselyTypedPromotion() {
        String fen = "5k4/P9/10/10/10/10/10/10/10/5K4 b - - 0 41";
        AnnotatedGame game = Records.read("[FEN \"" + fen + "\"]\n\n41... Kg10 42. a10Q", game())
                .game();
        assertThat(Pgn.write(game)).endsWith("[SetUp \"1\"]\n[FEN \"" + fen + "\"]\n\n41... Kg10 42. a10=Q+ *\n");
    }

    @Test
    void readsEnPassantWithItsSuffixApart() {
        AnnotatedGame game = Records.read("1. e4 a8 2. e5 a7 3. e6 a6 4. e7 d7 5. exd8 e.p. a5", game())
                .game();
        assertThat(Records.turns(game)).endsWith("e7d8", "a6a5");
    }

    @Test
    void refusesCastlingEvenOnALineOfItsOwn() {
        assertThat(Records.read("1. e4\nO-O", game()).error().code()).isEqualTo("no-castling");
    }
}
