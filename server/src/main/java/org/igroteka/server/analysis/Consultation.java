package org.igroteka.server.analysis;

import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import org.igroteka.core.GameRecord;
import org.igroteka.core.spi.Catalogue;
import org.igroteka.server.base.Json;
import org.igroteka.server.base.Refusal;
import org.igroteka.server.engine.EngineQueue;
import org.igroteka.server.engine.Job;
import org.igroteka.server.http.Socket;
import org.jspecify.annotations.Nullable;

/**
 * A socket that asks the engine about one {@link LineQuery}. It is sent what the job finds and then {@code {"done":
 * true}}. Closing it cancels the job.
 */
public final class Consultation implements Socket.Conversation {
    private final Socket socket;
    private final Catalogue catalogue;
    private final EngineQueue engines;
    private final BiFunction<GameRecord, Consumer<Object>, Job> newJob;
    private @Nullable CompletableFuture<Void> job;
    private boolean closed;

    public Consultation(
            Socket socket,
            Catalogue catalogue,
            EngineQueue engines,
            BiFunction<GameRecord, Consumer<Object>, Job> newJob) {
        this.socket = socket;
        this.catalogue = catalogue;
        this.engines = engines;
        this.newJob = newJob;
    }

    @Override
    @SuppressWarnings("FutureReturnValueIgnored") // The callback reports the failure.
    public synchronized void onMessage(byte[] json) {
        if (job != null || closed) {
            throw Refusal.BAD_REQUEST.because("a socket asks one question");
        }
        GameRecord game = Json.parse(json, LineQuery.class).play(catalogue);
        CompletableFuture<Void> work = engines.submit(socket.client(), newJob.apply(game, this::send));
        job = work;
        work.whenComplete((done, failure) -> {
            if (failure == null) {
                send(Map.of("done", true));
            } else if (!work.isCancelled()) {
                socket.fail(failure);
            }
        });
    }

    private void send(Object message) {
        socket.send(Json.write(message));
    }

    @Override
    public synchronized void onClose() {
        closed = true;
        if (job != null) {
            job.cancel(false);
        }
    }
}
