package org.igroteka.server.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.Set;
import org.igroteka.play.analysis.Heading;
import org.igroteka.server.DatabaseKind;
import org.igroteka.server.analysis.AnalysisStore.Change;
import org.igroteka.server.players.Player;
import org.igroteka.server.store.Database;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class AnalysisStoreTest {
    private static final Heading HEADING = new Heading("hive", "", "", "", "", 0, null, null);
    private static final Player PHONE = new Player("phone", "phone", Set.of("phone"), null);
    private static final Player JOINED = new Player("phone", "laptop", Set.of("phone", "laptop"), null);

    @ParameterizedTest
    @EnumSource
    void joinedKeysShareTheirAnalysesTheirVersionsAndTheirRoom(DatabaseKind kind, @TempDir Path folder) {
        try (Database database = new Database(kind.create(folder))) {
            AnalysisStore store = new AnalysisStore(database, new AnalysisStore.Room(2, 10));
            store.save("a", PHONE, new Change("one", "game", 0), HEADING);
            store.save("b", JOINED, new Change("two", null, 0), HEADING);
            assertThat(store.list(JOINED, null)).hasSize(2);
            assertThat(store.list(JOINED, "game"))
                    .extracting(ListedAnalysis::id)
                    .containsExactly("a");

            assertThatThrownBy(() -> store.save("c", JOINED, new Change("3", null, 0), HEADING))
                    .hasMessageContaining("no room");
            assertThatThrownBy(() -> store.save("a", JOINED, new Change("too long", null, 1), HEADING))
                    .hasMessageContaining("no room");
            assertThat(store.save("a", JOINED, new Change("longer", null, 1), HEADING))
                    .isEqualTo(2);
            assertThatThrownBy(() -> store.save("a", PHONE, new Change("old", null, 1), HEADING))
                    .hasMessageContaining("has been changed");
            assertThat(store.get("a")).isEqualTo(new AnalysisStore.Row("phone", "longer", "game", 2));

            store.delete("a", JOINED);
            assertThat(store.list(PHONE, null)).isEmpty();
        }
    }
}
