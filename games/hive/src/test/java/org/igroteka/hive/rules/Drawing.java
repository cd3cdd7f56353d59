package org.igroteka.hive.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import java.util.ArrayList;
import java.util.List;
import org.igroteka.core.InputException;
import org.igroteka.core.spi.Move;
import org.igroteka.hive.Hive;
import org.igroteka.hive.view.HivePresenter;

/**
 * A position drawn as text. Each row lies half a cell to the right of the one above, so a cell's q is its place in its
 * row. A dot is empty, and a star marks an expected destination.
 */
record Drawing(HivePosition position, List<String> starred) {
    static Drawing of(String rows) {
        return of("w", rows);
    }

    static Drawing of(String turn, String rows) {
        List<String> words = new ArrayList<>(List.of(turn));
        List<String> starred = new ArrayList<>();
        List<String> lines = rows.lines().toList();
        for (int r = 0; r < lines.size(); r++) {
            String[] cells = lines.get(r).strip().split(" +", -1);
            for (int q = 0; q < cells.length; q++) {
                if (cells[q].endsWith("*")) {
                    starred.add(q + "," + r);
                }
                if (cells[q].length() > 1) {
                    words.add(cells[q].replace("*", "") + "@" + q + "," + r);
                }
            }
        }
        return new Drawing(HiveRuleset.of(Hive.game(), "hive:mlp").parse(String.join(" ", words)), starred);
    }

    Drawing movesToTheStars(String piece) {
        String from = position.hexOf(piece).map(Hex::toString).orElse("hand:" + piece);
        assertThat(new HivePresenter().moves(position))
                .filteredOn(move -> from.equals(move.from()) && move.action().startsWith(piece))
                .map(Move::to)
                .containsExactlyInAnyOrderElementsOf(starred);
        return this;
    }

    Drawing refuses(String action, Refusal rule, String... cells) {
        assertRefused(() -> position.parseAction(action), rule, cells);
        return this;
    }

    /** The cells are checked only if some are given. */
    static void assertRefused(Runnable attempt, Refusal rule, String... cells) {
        assertThatExceptionOfType(InputException.class).isThrownBy(attempt::run).satisfies(refusal -> {
            assertThat(refusal.code()).isEqualTo(rule.code());
            if (cells.length > 0) {
                assertThat(refusal.cells()).containsExactlyInAnyOrder(cells);
            }
        });
    }
}
