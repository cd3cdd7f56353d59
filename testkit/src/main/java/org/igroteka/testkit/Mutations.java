package org.igroteka.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import org.igroteka.core.InputException;

/** Seeded damage to valid input, for showing that a reader never fails in any way but its own. */
public final class Mutations {
    private static final List<String> JUNK = List.of(
            " ",
            "\n",
            "\0",
            "-",
            "/",
            "\\",
            ",",
            ";",
            ":",
            "=",
            "@",
            "[",
            "]",
            "{",
            "}",
            "(",
            ")",
            "\"",
            "0",
            "9",
            "-1",
            "99999999999999999999",
            "2147483647",
            "я",
            "٣",
            "😀");

    private Mutations() {}

    public static String of(String text, Random random) {
        StringBuilder mutant = new StringBuilder(text);
        for (int edits = 1 + random.nextInt(2); edits > 0 && !mutant.isEmpty(); edits--) {
            int at = random.nextInt(mutant.length());
            int end = Math.min(mutant.length(), at + 1 + random.nextInt(8));
            switch (random.nextInt(6)) {
                case 0 -> mutant.deleteCharAt(at);
                case 1 -> mutant.delete(at, end);
                case 2 -> mutant.insert(at, mutant.substring(at, end));
                case 3 -> mutant.setCharAt(at, text.charAt(random.nextInt(text.length())));
                case 4 -> mutant.setCharAt(at, (char) (mutant.charAt(at) + 1));
                default -> mutant.insert(at, JUNK.get(random.nextInt(JUNK.size())));
            }
        }
        return mutant.toString();
    }

    /** Passes if reading succeeds, or throws an {@link InputException} with a code and a one-line message. */
    public static void assertAcceptedOrRefused(String input, Runnable read) {
        try {
            read.run();
        } catch (InputException refusal) {
            assertThat(refusal.code()).as(input).matches("[a-z][a-z0-9-]*");
            assertThat(refusal.getMessage()).as(input).isNotBlank().doesNotContain("\n");
        } catch (RuntimeException e) {
            throw new AssertionError("an unplanned failure on: " + input, e);
        }
    }
}
