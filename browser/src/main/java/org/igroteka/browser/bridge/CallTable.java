package org.igroteka.browser.bridge;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.igroteka.core.InputException;
import org.jspecify.annotations.Nullable;

/** Answers calls by name. Requests and answers are the plain values of {@link RecordMapper}. */
public final class CallTable {
    private final Map<String, Call<?, ?>> calls = new LinkedHashMap<>();

    private record Answer(@Nullable Record reply, @Nullable Refusal refusal) {}

    private record Refusal(String code, String detail, List<String> cells) {}

    public CallTable(List<Call<?, ?>> calls) {
        for (Call<?, ?> call : calls) {
            if (this.calls.put(call.name(), call) != null) {
                throw new IllegalArgumentException("two calls are named " + call.name());
            }
        }
    }

    public Collection<Call<?, ?>> calls() {
        return calls.values();
    }

    /** Gives {@code {reply, refusal}}, of which one is null. Any exception is a fault of ours. */
    public @Nullable Object answer(String name, @Nullable Object request, Consumer<@Nullable Object> progress) {
        Call<?, ?> call = Objects.requireNonNull(calls.get(name), () -> "there is no call named " + name);
        try {
            return RecordMapper.write(new Answer(run(call, request, progress), null));
        } catch (InputException e) {
            return RecordMapper.write(
                    new Answer(null, new Refusal(e.code(), String.valueOf(e.getMessage()), e.cells())));
        }
    }

    private static <Q extends Record> Record run(
            Call<Q, ?> call, @Nullable Object request, Consumer<@Nullable Object> progress) {
        return call.function()
                .apply(
                        RecordMapper.read(request, call.request()),
                        report -> progress.accept(RecordMapper.write(report)));
    }
}
