package org.igroteka.hive.view;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The pieces as the browser draws them: see {@code web/src/games/hive/view.ts}. */
public record HiveBoard(
        List<Stack> stacks,
        Hands hands,
        List<Throw> carries,
        @Nullable String frozen,
        boolean mustPlaceQueen) {
    public record Stack(String cell, List<String> pieces) {}

    public record Hands(List<String> first, List<String> second) {}

    public record Throw(String action, String thrower, String from, String to) {}
}
