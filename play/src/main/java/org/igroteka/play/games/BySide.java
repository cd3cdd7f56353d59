package org.igroteka.play.games;

import java.util.function.Function;
import org.igroteka.core.Side;

/** One value for each side. */
public record BySide<T>(T first, T second) {
    public static <T> BySide<T> of(Function<Side, T> value) {
        return new BySide<>(value.apply(Side.FIRST), value.apply(Side.SECOND));
    }

    public T get(Side side) {
        return side == Side.FIRST ? first : second;
    }

    BySide<T> with(Side side, T value) {
        return side == Side.FIRST ? new BySide<>(value, second) : new BySide<>(first, value);
    }
}
