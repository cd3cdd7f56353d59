package org.igroteka.protocols.client;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.igroteka.core.engine.Limits;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UhpTimeTest {
    @ParameterizedTest
    @CsvSource(textBlock = """
            SECONDS,            10000, 100,  seconds 0.475
            TIME_WITH_FRACTION, 10000, 100,  time 00:00:00.475
            WHOLE_SECONDS,      90000, 0,    time 00:00:03
            WHOLE_SECONDS,      2500,  1000, time 00:00:01
            WHOLE_SECONDS,      1900,  0,    depth 1
            """)
    void aClockIsNeverToldToOverrun(UhpTime form, long remaining, long increment, String expected) {
        Limits.Clock clock = new Limits.Clock(Duration.ofMillis(remaining), Duration.ofMillis(increment), 0);
        assertThat(form.limit(Limits.none().withClock(clock))).isEqualTo(expected);
    }
}
