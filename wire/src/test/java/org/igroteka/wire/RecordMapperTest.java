package org.igroteka.wire;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.igroteka.wire.Samples.EVERYTHING;

import java.util.Map;
import org.igroteka.browser.bridge.RecordMapper;
import org.igroteka.core.InputException;
import org.igroteka.server.base.Json;
import org.igroteka.wire.Samples.Board;
import org.igroteka.wire.Samples.Everything;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The Workers' mapper must agree with the server's Jackson, since the page has one set of types for both. */
class RecordMapperTest {
    record Positive(int value) {
        Positive {
            if (value < 0) {
                throw new InputException("out-of-range", "below zero");
            }
        }
    }

    @Test
    void writesWhatJacksonWrites() {
        assertThat(Json.write(RecordMapper.write(EVERYTHING))).isEqualTo(Json.write(EVERYTHING));
        Board untyped = new Board(EVERYTHING);
        assertThat(Json.write(RecordMapper.write(untyped))).isEqualTo(Json.write(untyped));
    }

    @Test
    void readsWhatJacksonWrites() {
        assertThat(read(Json.write(EVERYTHING))).isEqualTo(EVERYTHING);
    }

    @Test
    void takesWhatIsLeftOutForNothing() {
        assertThat(read("{\"unknown\": 1}"))
                .isEqualTo(new Everything(null, false, 0, 0, null, null, null, null, null, null));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"text": 1}                      | text
            {"millis": 1.5}                  | millis
            {"count": 3000000000}            | count
            {"colours": ["PALE_GREEN"]}      | colours
            {"shapes": [{"type": "circle"}]} | shapes
            {"shapes": {}}                   | shapes
            """)
    void namesAComponentOfTheWrongKind(String json, String component) {
        assertThatThrownBy(() -> read(json)).hasMessage("'" + component + "' cannot have that value");
    }

    @Test
    void letsAConstructorsRefusalThrough() {
        assertThatThrownBy(() -> RecordMapper.read(Map.of("value", -1), Positive.class))
                .isInstanceOf(InputException.class);
    }

    private static Everything read(String json) {
        return RecordMapper.read(Json.read(json, Object.class), Everything.class);
    }
}
