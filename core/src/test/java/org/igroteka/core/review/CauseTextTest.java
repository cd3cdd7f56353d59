package org.igroteka.core.review;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.igroteka.core.spi.Cause;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class CauseTextTest {
    @ParameterizedTest
    @EnumSource
    void eachKindIsReadAsItWasWritten(Cause.Kind kind) {
        Cause cause = switch (kind.shape()) {
            case PLAIN -> Cause.at(kind, "e5", "d4");
            case WIN -> Cause.win(kind, 3);
            case PIECE -> new Cause(kind, 2, "wA1", List.of(), List.of("hand:wA1"));
            case COUNTS -> new Cause(kind, 1, null, List.of(0, 12), List.of("-1,2", "0,0"));
        };
        assertThat(CauseText.write(cause)).matches(CauseText.SHAPE);
        assertThat(CauseText.sentence(cause)).matches(CauseText.SENTENCE_SHAPE);
        assertThat(CauseText.read(CauseText.write(cause))).contains(cause);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "unknown 1", "allows-win", "allows-win 99999", "queen-crowded 1", "loses-piece Vega"})
    void aDamagedCauseIsNone(String text) {
        assertThat(CauseText.read(text)).isEmpty();
    }
}
