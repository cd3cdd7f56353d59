package org.igroteka.protocols.client;

/** Hears every line that passes to or from an engine, from several threads. */
@FunctionalInterface
public interface EngineLog {
    EngineLog NONE = (stream, line) -> {};

    /** An engine's standard streams. */
    enum Stream {
        INPUT,
        OUTPUT,
        ERROR
    }

    void record(Stream stream, String line);
}
