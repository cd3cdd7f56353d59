package org.igroteka.app;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BotCommandTest {
    /** Each is refused before any connection is made. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --server https://me:secret@games.example.org | --server must be a scheme and a host
            --server games.example.org                   | --server must be a scheme and a host
            level:9                                      | a level must be from 1 to 8
            no-such-program                              | cannot run 'no-such-program'
            --game go                                    | unknown game 'go'
            --tournament a/b                             | --tournament takes a tournament's id or link
            --concurrency 0                              | --concurrency must be from 1 to 256
            """)
    void aWrongCallIsOneLineThatNamesTheCause(String arguments, String cause) {
        Call call = Call.of(("bot " + arguments).split(" "));
        assertThat(call.status()).isEqualTo(2);
        assertThat(call.err()).singleElement().asString().contains(cause).doesNotContain("secret");
    }
}
