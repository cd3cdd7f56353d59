package org.igroteka.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The {@code serve}, {@code backup} and {@code restore} commands, as a host meets them. */
@Timeout(value = 3, unit = TimeUnit.MINUTES)
class ServeCommandTest {
    @TempDir
    private Path folder;

    private Process serve(Map<String, String> variables, String... args) throws IOException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "--enable-native-access=ALL-UNNAMED",
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName()));
        command.addAll(List.of(args));
        ProcessBuilder builder =
                new ProcessBuilder(command).redirectError(folder.resolve("log").toFile());
        builder.environment().keySet().removeIf(name -> name.matches("IGROTEKA_.*|.*DISPLAY|.*JAVA.*_OPTIONS"));
        builder.environment().putAll(variables);
        return builder.start();
    }

    private static String send(HttpRequest.Builder request) throws IOException, InterruptedException {
        return HttpClient.newHttpClient()
                .send(request.build(), HttpResponse.BodyHandlers.ofString())
                .body();
    }

    @Test
    void takesItsSettingsFromVariablesIsBackedUpLiveAndStopsCleanly() throws Exception {
        Path database = folder.resolve("data/club.db");
        Process server = serve(
                Map.of(
                        "IGROTEKA_PORT",
                        "0",
                        "IGROTEKA_DB",
                        database.toString(),
                        "IGROTEKA_PUBLIC_URL",
                        "https://games.example/",
                        "IGROTEKA_TRUSTED_PROXY",
                        "127.0.0.1,10.0.0.0/8"),
                "serve");
        try (BufferedReader out = server.inputReader(StandardCharsets.UTF_8)) {
            String first = out.readLine();
            assertThat(first).matches("Igroteka is at http://127\\.0\\.0\\.1:\\d+");
            assertThat(out.readLine()).isEqualTo("Others can reach it at https://games.example");
            assertThat(out.readLine()).startsWith("Created a new, empty database at " + database);
            URI address = URI.create(first.substring(first.indexOf("http")));
            assertThat(send(HttpRequest.newBuilder(address))).contains("Igroteka");
            assertThat(send(HttpRequest.newBuilder(address.resolve("/api/games"))
                            .header("Content-Type", "application/json")
                            .POST(HttpRequest.BodyPublishers.ofString(
                                    "{\"ruleset\": \"dao\", \"opponent\": \"self\", \"name\": \"Ann\"}"))))
                    .contains("token");

            Path copy = folder.resolve("copy.db");
            assertThat(Call.of("backup", "--db", database.toString(), copy.toString())
                            .status())
                    .isZero();
            assertThat(copy).content(StandardCharsets.ISO_8859_1).contains("\"name\":\"Ann\"");

            assertThat(Call.of("restore", "--db", database.toString(), copy.toString())
                            .err())
                    .singleElement()
                    .asString()
                    .contains("a server is using");

            server.toHandle().destroy();
            server.waitFor();
            assertThat(folder.resolve("log")).isEmptyFile();
            assertThat(database.getParent().toFile().list())
                    .as("a closed database has no journal beside it")
                    .containsExactly("club.db");
            assertThat(Call.of("restore", "--db", database.toString(), copy.toString())
                            .status())
                    .isZero();
            assertThat(database.getParent().toFile().list()).hasSize(2);
        } finally {
            server.destroyForcibly();
        }
    }

    @Test
    void aBusyPortIsOneLineThatSaysWhatToDo() throws Exception {
        try (ServerSocket taken = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            Process server = serve(
                    Map.of(),
                    "--port",
                    String.valueOf(taken.getLocalPort()),
                    "--db",
                    folder.resolve("a.db").toString());
            try {
                assertThat(server.waitFor()).isOne();
                assertThat(Files.readAllLines(folder.resolve("log")))
                        .singleElement()
                        .asString()
                        .contains(taken.getLocalPort() + " is busy", "--port");
            } finally {
                server.destroyForcibly();
            }
        }
    }

    @ParameterizedTest
    @CsvSource({
        "--port, 70000, from 0 to 65535",
        "--max-sockets, 0, --max-sockets must be",
        "--public-url, games.example, a scheme and a host",
        "--trusted-proxy, nginx, an IP address",
        "--metrics-from, prometheus, --metrics-from takes an IP address",
        "--db, postgres://ann:secret@localhost/games, jdbc:postgresql://"
    })
    void aWrongFlagIsAWrongCall(String flag, String value, String advice) {
        Call call = Call.of("serve", flag, value);
        assertThat(call.status()).isEqualTo(2);
        assertThat(call.err()).singleElement().asString().contains(advice).doesNotContain("secret");
    }

    @Test
    void backupMakesNothingWhenThereIsNothingToCopy() {
        String copy = folder.resolve("copy.db").toString();
        assertThat(Call.of("backup", "--db", folder.resolve("absent.db").toString(), copy)
                        .err())
                .singleElement()
                .asString()
                .contains("there is no database");
        assertThat(Call.of("backup", "--db", "jdbc:postgresql://localhost/games", copy)
                        .err())
                .singleElement()
                .asString()
                .contains("pg_dump");
        assertThat(folder).isEmptyDirectory();
    }
}
