package org.igroteka.wire;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.igroteka.browser.Calls;
import org.igroteka.browser.bridge.Call;
import org.igroteka.browser.bridge.CallTable;
import org.igroteka.browser.bridge.RecordMapper;
import org.igroteka.core.InputException;
import org.igroteka.server.base.Json;
import org.igroteka.testkit.TestData;
import org.jspecify.annotations.Nullable;

/** Calls with the JVM's answers as Jackson writes them, for {@code compiled.contract.ts} to put to the compiled code. */
final class Transcript {
    private record Entry(
            String call,
            Record request,
            @Nullable Record reply,
            @Nullable Refusal refusal) {}

    private record Refusal(String code, String detail, List<String> cells) {}

    private final CallTable table = Calls.table();
    private final List<Entry> entries = new ArrayList<>();

    /** Makes a call, which must give a reply or our own refusal. Gives the reply, if there is one. */
    @Nullable
    Record call(String name, Record request) {
        Call<?, ?> call = table.calls().stream()
                .filter(candidate -> candidate.name().equals(name))
                .findFirst()
                .orElseThrow();
        try {
            Record reply = run(call, request);
            assertThat(Json.write(RecordMapper.write(reply))).isEqualTo(Json.write(reply));
            expect(name, request, reply);
            return reply;
        } catch (InputException e) {
            entries.add(new Entry(name, request, null, new Refusal(e.code(), e.getMessage(), e.cells())));
            return null;
        }
    }

    /** Adds a call whose reply is known without making it. */
    void expect(String name, Record request, Record reply) {
        entries.add(new Entry(name, request, reply, null));
    }

    void save(String name, String game) throws IOException {
        assertThat(entries).isNotEmpty();
        Path folder = Files.createDirectories(TestData.projectRoot().resolve("wire/target/transcripts"));
        // A damaged text may hold half of a surrogate pair, which UTF-8 cannot.
        StringBuilder json = new StringBuilder();
        for (char unit : Json.write(Map.of("entries", entries)).toCharArray()) {
            json.append(Character.isSurrogate(unit) ? "\\u" + Integer.toHexString(unit) : unit);
        }
        Files.writeString(folder.resolve(game + "-" + name + ".json"), json);
    }

    private static <Q extends Record> Record run(Call<Q, ?> call, Record request) {
        return call.function().apply(call.request().cast(request), progress -> {});
    }
}
