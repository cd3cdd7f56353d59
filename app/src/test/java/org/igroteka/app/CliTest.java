package org.igroteka.app;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CliTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "hive:tournament | 4 | 21600",
                "hive:mlp,tournament | 3 | 6678",
                "dao | 3 | 14752",
                "vasarely | 3 | 15564"
            })
    void perftEndsWithThePublishedCount(String ruleset, String depth, long nodes) {
        assertThat(Call.of("perft", ruleset, depth).out()).last().isEqualTo("nodes " + nodes);
        assertThat(Call.of("perft", ruleset, depth, "--divide").out()).last().isEqualTo("nodes " + nodes);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "perft chess 1 | 2 | unknown game 'chess'",
                "perft dao:fast 1 | 2 | no option 'fast'",
                "perft dao | 2 | DEPTH",
                "perft dao 65 | 2 | DEPTH must be from 0 to 64",
                "frobnicate | 2 | frobnicate",
                "lab | 2 | subcommand",
                "lab selfplay dao hive | 2 | one game",
                "lab train hive no-such-file.tsv | 1 | no-such-file.tsv",
                "perft vasarely 1 --position 10/10 | 1 | not a FEN"
            })
    void anErrorIsOneLineThatNamesItsCause(String args, int status, String cause) {
        Call call = Call.of(args.split(" "));
        assertThat(call.status()).isEqualTo(status);
        assertThat(call.out()).isEmpty();
        assertThat(call.err())
                .singleElement()
                .asString()
                .startsWith("igroteka: ")
                .contains(cause);
    }

    @Test
    void helpListsTheCommands() {
        Call call = Call.of("--help");
        assertThat(call.status()).isZero();
        assertThat(String.join("\n", call.out())).contains("serve", "perft", "convert", "match", "lab");
    }
}
