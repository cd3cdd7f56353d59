package org.igroteka.play.chat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.stream.LongStream;
import org.igroteka.core.InputException;
import org.junit.jupiter.api.Test;

class ChatRulesTest {
    @Test
    void aLineHas500CharactersHoweverTheyAreEncoded() {
        String bees = "🐝".repeat(500);
        assertThat(ChatRules.checkLine(" " + bees + "\n")).isEqualTo(bees);
        assertThat(ChatRules.checkLine("two\r\nlines\tpasted")).isEqualTo("two lines pasted");
        for (String bad : List.of("", " \n", "я".repeat(501), "a\0b", "a" + (char) 0x202E + "b", "a" + (char) 0xD83D)) {
            assertThatThrownBy(() -> ChatRules.checkLine(bad))
                    .isInstanceOfSatisfying(
                            InputException.class, e -> assertThat(e.code()).isEqualTo("bad-line"));
        }
    }

    @Test
    void theEleventhLineWaitsUntilTheFirstIsTwentySecondsOld() {
        List<Long> ten =
                LongStream.range(0, 10).map(i -> 10_000 - 1_000 * i).boxed().toList();
        assertThat(ChatRules.millisToWait(ten.subList(0, 9), 10_000)).isEmpty();
        assertThat(ChatRules.millisToWait(ten, 10_000)).hasValue(11_000);
        assertThat(ChatRules.millisToWait(ten, 21_000)).isEmpty();
    }

    @Test
    void aSideWrites500LinesInAGame() {
        ChatRules.requireRoom(499);
        assertThatThrownBy(() -> ChatRules.requireRoom(500)).hasMessageContaining("at most 500 lines");
    }
}
