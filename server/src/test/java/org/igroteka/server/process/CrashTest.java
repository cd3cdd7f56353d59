package org.igroteka.server.process;

import java.nio.file.Path;
import org.igroteka.server.DatabaseKind;
import org.igroteka.server.NodeProcess;
import org.igroteka.server.Postgres;
import org.igroteka.server.store.Location;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** No acknowledged action is lost or doubled. The long form is {@code -Digroteka.kills=50}. */
class CrashTest {
    private static final int KILLS = Integer.getInteger("igroteka.kills", 2);
    private static final int TURNS_BETWEEN = 15;

    @TempDir
    private Path folder;

    @Test
    void whenTheOnlyNodeIsKilled() {
        try (NodeProcess node = new NodeProcess(DatabaseKind.SQLITE.create(folder), folder);
                BusyPlayers players = new BusyPlayers(node)) {
            for (int i = 0; i < KILLS; i++) {
                players.awaitTurns(TURNS_BETWEEN);
                node.kill();
                node.start();
            }
            players.verifyAfterRestart(node);
        }
    }

    @Test
    void whenOneOfTwoNodesIsKilled() {
        Location database = Postgres.cluster().newDatabase();
        try (NodeProcess one = new NodeProcess(database, folder);
                NodeProcess other = new NodeProcess(database, folder);
                BusyPlayers players = new BusyPlayers(one, other)) {
            for (int i = 0; i < KILLS; i++) {
                NodeProcess victim = i % 2 == 0 ? one : other;
                players.awaitTurns(TURNS_BETWEEN);
                victim.kill();
                players.awaitTurns(TURNS_BETWEEN);
                victim.start();
            }
            players.verifyAfterRestart(one);
        }
    }

    @Test
    void whenPostgresCrashes() {
        Postgres postgres = Postgres.cluster();
        try (NodeProcess node = new NodeProcess(postgres.newDatabase(), folder);
                BusyPlayers players = new BusyPlayers(node)) {
            for (int i = 0; i < KILLS; i++) {
                players.awaitTurns(TURNS_BETWEEN);
                postgres.crash();
                postgres.start();
            }
            players.verifyAfterRestart(node);
        }
    }
}
