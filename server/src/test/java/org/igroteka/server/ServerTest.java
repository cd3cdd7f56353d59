package org.igroteka.server;

import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;

/** Gives a class of tests one server on SQLite. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
public abstract class ServerTest {
    protected TestServer server;
    protected Client client;

    protected TestServer start(Path folder) {
        return TestServer.start(folder);
    }

    @BeforeAll
    void startServer(@TempDir Path folder) {
        server = start(folder);
        client = server.client();
    }

    @AfterAll
    void stopServer() {
        server.close();
    }
}
