package org.igroteka.browser.bridge;

import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A question that the page may put to a Worker. Its function is pure, and refuses with an {@code InputException}.
 *
 * @param searches whether it may take long, and so must stay off the Worker that answers for the rules
 * @param progress the record that it reports while it works, if it does
 */
public record Call<Q extends Record, R extends Record>(
        String name,
        boolean searches,
        Class<Q> request,
        Class<R> reply,
        @Nullable Class<? extends Record> progress,
        BiFunction<Q, Consumer<Record>, R> function) {

    /** A quick call, for the page's {@code ask}. */
    public static <Q extends Record, R extends Record> Call<Q, R> of(
            String name, Class<Q> request, Class<R> reply, Function<Q, R> function) {
        return new Call<>(name, false, request, reply, null, (asked, report) -> function.apply(asked));
    }

    /** A long call, for the page's {@code think}. */
    public static <Q extends Record, R extends Record> Call<Q, R> searching(
            String name, Class<Q> request, Class<R> reply, Function<Q, R> function) {
        return new Call<>(name, true, request, reply, null, (asked, report) -> function.apply(asked));
    }

    /** A long call that reports its progress. */
    public static <Q extends Record, R extends Record, P extends Record> Call<Q, R> searching(
            String name, Class<Q> request, Class<R> reply, Class<P> progress, BiFunction<Q, Consumer<P>, R> function) {
        return new Call<>(
                name, true, request, reply, progress, (asked, report) -> function.apply(asked, report::accept));
    }
}
