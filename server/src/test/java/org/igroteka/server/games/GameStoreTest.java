package org.igroteka.server.games;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import org.igroteka.play.games.GameError;
import org.igroteka.server.DatabaseKind;
import org.igroteka.server.Fixtures;
import org.igroteka.server.base.Problem;
import org.igroteka.server.games.GameStore.Append;
import org.igroteka.server.games.GameStore.EventRow;
import org.igroteka.server.games.GameStore.Head;
import org.igroteka.server.games.GameStore.NewRow;
import org.igroteka.server.games.GameStore.SearchColumns;
import org.igroteka.server.store.Database;
import org.igroteka.server.store.Uptime;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

@ParameterizedClass
@EnumSource(DatabaseKind.class)
class GameStoreTest {
    private static final String SETUP = "{\"ruleset\": \"hive\"}";
    private static final SearchColumns QUIET = new SearchColumns(1, false, false, null, false, null);

    @Parameter
    DatabaseKind kind;

    @AutoClose
    private Database database;

    private GameStore store;
    private GameIndex index;

    @BeforeEach
    void open(@TempDir Path folder) {
        database = new Database(kind.create(folder));
        store = new GameStore(database, () -> "this node");
        index = new GameIndex(database, () -> "this node");
    }

    private static NewRow game(String id, SearchColumns columns, String... owners) {
        return new NewRow(new Head(id, SETUP, 1, 0), columns, Set.of(owners));
    }

    private static EventRow event(int version, String body) {
        return new EventRow(version, 10L * version, 5_000_000_000L, body);
    }

    private boolean append(String game, EventRow event) {
        return store.append(new Append(game, event, QUIET, null, null), handle -> {});
    }

    @Test
    void aLogTakesEachVersionOnceAndInOrder() {
        store.insert(game("g", QUIET, "ann"));
        assertThat(store.eventsAfter("g", 0).map(GameStore.Tail::events)).contains(List.of());
        assertThat(append("g", event(2, "early"))).isFalse();
        assertThat(append("g", event(1, "one"))).isTrue();
        assertThat(append("g", event(1, "late"))).isFalse();
        assertThat(append("g", event(2, "два '; 🐝"))).isTrue();
        assertThat(store.eventsAfter("g", 0).map(GameStore.Tail::events))
                .contains(List.of(event(1, "one"), event(2, "два '; 🐝")));
        assertThat(store.eventsAfter("g", 1).map(GameStore.Tail::events).orElseThrow())
                .hasSize(1);
        assertThat(store.eventsAfter("other", 0)).isEmpty();
    }

    @Test
    void ofRacingAppendsOneWins() {
        store.insert(game("g", QUIET, "ann"));
        List<Boolean> won = Fixtures.race(12, i -> append("g", event(1, "by " + i)));
        assertThat(won).containsOnlyOnce(true);
        assertThat(store.eventsAfter("g", 0).map(GameStore.Tail::events))
                .contains(List.of(event(1, "by " + won.indexOf(true))));
    }

    @Test
    void anAppendIsAllOrNothing() {
        store.insert(game("g", QUIET, "ann"));
        assertThatThrownBy(() ->
                        store.append(new Append("g", event(1, "x"), QUIET, "bob", game("g", QUIET)), handle -> {}))
                .isInstanceOf(Problem.class);
        assertThat(index.ownedBy(Set.of("bob"), 0, 9)).isEmpty();
        assertThat(append("g", event(1, "y"))).isTrue();
    }

    @Test
    void aWriteThatRefusesDoesNotFailThoseCommittedWithIt() {
        Fixtures.race(20, i -> {
            if (i % 2 == 0) {
                store.insert(game("g" + i, QUIET, "ann"));
                return true;
            }
            return assertThatThrownBy(() -> database.write("key", handle -> {
                        handle.execute("DELETE FROM games");
                        throw GameError.STALE.because("no");
                    }))
                    .hasMessage("no");
        });
        assertThat(index.ownedBy(Set.of("ann"), 0, 99)).hasSize(10);
    }

    @Test
    void aGameGoesWithItsLastOwnerAndTakesItsLog() {
        store.insert(game("g", QUIET, "ann", "bob"));
        append("g", event(1, "x"));
        store.disown("g", Set.of("ann"));
        assertThat(store.head("g")).contains(new Head("g", SETUP, 1, 0));
        store.disown("g", Set.of("bob"));
        assertThat(store.head("g")).isEmpty();
        assertThat(append("g", event(2, "y"))).isFalse();
        assertThat(database.<List<String>>read(handle -> handle.select("SELECT body FROM events")
                        .mapTo(String.class)
                        .list()))
                .isEmpty();
    }

    @Test
    void gamesAreFoundByTheirColumns() {
        store.insert(game("later", new SearchColumns(1, false, false, 9L, false, null)));
        store.insert(game("sooner", new SearchColumns(1, false, false, 3L, false, null)));
        store.insert(game("open", new SearchColumns(1, false, true, null, false, null)));
        new GameStore(database, () -> "dead node")
                .insert(game("orphan", new SearchColumns(1, false, false, null, true, null)));
        new GameStore(database, () -> "live node")
                .insert(game("attended", new SearchColumns(1, false, false, null, true, null)));
        database.write("key", handle -> handle.execute("INSERT INTO nodes (id, seen_at) VALUES ('live node', 0)"));

        assertThat(index.nextDeadlines(9)).extracting(GameIndex.Deadline::game).containsExactly("sooner", "later");
        assertThat(index.challenges(9)).extracting(GameIndex.OpenGame::id).containsExactly("open");
        assertThat(index.computerTurns(9)).containsExactly("orphan");
    }

    @Test
    void theUptimeRunsWhileItIsAskedForAndSkipsAnOutage() {
        Uptime uptime = new Uptime(database);
        long began = uptime.now();
        Fixtures.eventually(
                "the stored uptime advances", () -> uptime.now() > began && new Uptime(database).estimate() > began);
        long stored = new Uptime(database).estimate();
        database.write("key", handle -> handle.execute("UPDATE uptime SET beat_at = beat_at - 3600000"));
        Fixtures.pause(Duration.ofMillis(500));
        uptime.now();
        assertThat(new Uptime(database).estimate()).isEqualTo(stored);
    }

    @Test
    void aDatabaseFromANewerReleaseIsRefused() {
        database.write(
                "key",
                handle -> handle.execute("UPDATE flyway_schema_history SET version = '999' WHERE version = '1'"));
        database.close();
        try (Database reopened = new Database(database.location())) {
            assertThatThrownBy(reopened::awaitOpen)
                    .hasMessageContaining("newer release")
                    .hasMessageNotContaining("not-for-logs");
        }
    }
}
