package org.igroteka.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.igroteka.server.store.Database;
import org.igroteka.server.store.Location;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AdminCommandTest {
    @TempDir
    Path folder;

    @Test
    void itManagesAccountsInADatabaseThatAServerHolds() {
        String file = folder.resolve("club.db").toString();
        try (Database held = new Database(Location.of(file))) {
            held.awaitOpen();
            assertThat(Call.of("admin", "--db", file, "create", "Маша").out())
                    .hasSize(3)
                    .anyMatch(line -> line.matches("Password: [-\\w]{29}"));
            Call.of("admin", "create", "robot", "--bot", "--db", file);
            Call.of("admin", "ban", "ROBOT", "--db", file);
            assertThat(Call.of("admin", "rename", "маша", "r0bot", "--db", file).err())
                    .containsExactly("igroteka: that name is taken, or looks like one that is");
            assertThat(Call.of("admin", "list", "--db", file).out())
                    .map(line -> line.replaceFirst("\\d{4}-\\d\\d-\\d\\d", "DAY"))
                    .containsExactly("robot\tDAY\tbot\tbanned", "Маша\tDAY\tperson\tactive");
            assertThat(Call.of("admin", "delete", "robot", "--db", file).status())
                    .isZero();
            assertThat(Call.of("admin", "unban", "robot", "--db", file).err())
                    .containsExactly("igroteka: there is no account named 'robot'");
        }
    }

    @Test
    void aMistypedDatabaseIsNotCreatedAndAnotherFileIsNotChanged() throws IOException {
        Call missing =
                Call.of("admin", "list", "--db", folder.resolve("no/such.db").toString());
        assertThat(missing.status()).isEqualTo(1);
        assertThat(missing.err()).singleElement().asString().contains("there is no database at");
        assertThat(folder).isEmptyDirectory();

        Path empty = Files.createFile(folder.resolve("empty.db"));
        assertThat(Call.of("admin", "create", "anna", "--db", empty.toString()).err())
                .singleElement()
                .asString()
                .contains("is not an Igroteka database");
        assertThat(empty).isEmptyFile();
    }
}
