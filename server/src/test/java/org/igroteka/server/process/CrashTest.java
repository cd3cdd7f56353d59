package org.igroteka.server.process;

import java.nio.file.Path;
import org.igroteka.server.DatabaseKind;
import org.igroteka.server.NodeProcess;
import org.igroteka.server.Postgres;
import org.igroteka.server.store.Location;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * No acknowledged action, pairing, result or change of rating is lost or doubled. The long form is
 * {@code -Digroteka.kills=50}.
 */
class CrashTest {
    private static final int KILLS = Integer.getInteger("igroteka.kills", 2);
    private static final int TURNS_BETWEEN = 15;
    private static final int CLUB_REQUESTS_BETWEEN = 8;

    @TempDir
    private Path folder;

    @Test
    void whenTheOnlyNodeIsKilled() {
        try (NodeProcess node = new NodeProcess(DatabaseKind.SQLITE.create(folder), folder);
                BusyTournament club = new BusyTournament(node);
                BusyPlayers players = new BusyPlayers(node)) {
            for (int i = 0; i < KILLS; i++) {
                awaitPlay(players, club);
                node.kill();
                node.start();
            }
            verifyAfterRestart(players, club, node);
        }
    }

    @Test
    void whenOneOfTwoNodesIsKilled() {
        Location database = Postgres.cluster().newDatabase();
        try (NodeProcess one = new NodeProcess(database, folder);
                NodeProcess other = new NodeProcess(database, folder);
                BusyTournament club = new BusyTournament(one, other);
                BusyPlayers players = new BusyPlayers(one, other)) {
            for (int i = 0; i < KILLS; i++) {
                NodeProcess victim = i % 2 == 0 ? one : other;
                awaitPlay(players, club);
                victim.kill();
                awaitPlay(players, club);
                victim.start();
            }
            verifyAfterRestart(players, club, one);
        }
    }

    @Test
    void whenPostgresCrashes() {
        Postgres postgres = Postgres.cluster();
        try (NodeProcess node = new NodeProcess(postgres.newDatabase(), folder);
                BusyTournament club = new BusyTournament(node);
                BusyPlayers players = new BusyPlayers(node)) {
            for (int i = 0; i < KILLS; i++) {
                awaitPlay(players, club);
                postgres.crash();
                postgres.start();
            }
            verifyAfterRestart(players, club, node);
        }
    }

    private static void awaitPlay(BusyPlayers players, BusyTournament club) {
        players.awaitTurns(TURNS_BETWEEN);
        club.awaitRequests(CLUB_REQUESTS_BETWEEN);
    }

    private static void verifyAfterRestart(BusyPlayers players, BusyTournament club, NodeProcess node) {
        club.stop();
        players.verifyAfterRestart(node);
        club.verify(node.client());
    }
}
