package org.igroteka.protocols.client;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import org.igroteka.core.GameRecord;
import org.igroteka.core.engine.Limits;
import org.igroteka.protocols.UciDialect;
import org.igroteka.vasarely.Vasarely;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@EnabledOnOs(OS.LINUX)
class UciClientTest {
    private static final Duration PATIENT = Duration.ofSeconds(30);

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            info score cp 5;info depth 2 multipv 1 score cp -31 pv e2e4      | -31
            info multipv 1 score cp 40;info multipv 12 score cp -900         | 40
            info score mate -3;info string score cp 7                        | -1000000
            info score cp 99999999999999999999;info nodes 5                  |
            """)
    void theLastScoreIsThatOfTheBestLine(String lines, Integer expected) throws EngineFault {
        String script = "read -r go; echo '" + lines + ";bestmove e2e4' | tr ';' '\\n'; read -r quit";
        try (Player engine = new UciClient(
                UciDialect.UCI, new Launch(List.of("sh", "-c", script), Map.of(), PATIENT), EngineLog.NONE)) {
            MoveRequest request = new MoveRequest(Limits.none().withDepth(1), Optional.empty(), PATIENT);
            assertThat(engine.choose(GameRecord.from(Vasarely.game().start()), request))
                    .isEqualTo("e2e4");
            assertThat(engine.lastScore()).isEqualTo(expected == null ? OptionalInt.empty() : OptionalInt.of(expected));
        }
    }
}
