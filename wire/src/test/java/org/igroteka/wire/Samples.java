package org.igroteka.wire;

import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Records with every kind of component that may travel. */
final class Samples {
    enum Colour {
        RED,
        PALE_GREEN
    }

    sealed interface Shape {
        record Point() implements Shape {}

        record RoundedBox(int side, @Nullable Colour colour) implements Shape {}
    }

    record Pair<T>(T first, T second) {}

    record Shelf<T>(Pair<List<T>> rows) {}

    record Everything(
            String text,
            boolean flag,
            long millis,
            double share,
            @Nullable Integer count,
            List<@Nullable Shape> shapes,
            Set<Colour> colours,
            Map<String, Pair<Long>> clocks,
            Map<Colour, Boolean> seen,
            Shelf<Colour> shelf) {}

    record Board(Record pieces) {}

    static final Everything EVERYTHING = new Everything(
            "«ход» \"1\"\n😀",
            true,
            1_800_000_000_000L,
            0.25,
            null,
            List.of(new Shape.Point(), new Shape.RoundedBox(3, Colour.PALE_GREEN), new Shape.RoundedBox(-1, null)),
            Set.of(Colour.RED),
            Map.of("__proto__", new Pair<>(5_000_000_000L, -5_000_000_000L)),
            Map.of(Colour.PALE_GREEN, false),
            new Shelf<>(new Pair<>(List.of(Colour.RED), List.of())));

    private Samples() {}
}
