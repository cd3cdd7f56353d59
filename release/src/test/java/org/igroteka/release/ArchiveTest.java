package org.igroteka.release;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@DisabledOnOs(value = OS.WINDOWS, disabledReason = "these run the Unix launcher")
class ArchiveTest {
    private static UnpackedRelease release;
    private static Path link;

    @BeforeAll
    static void unpack(@TempDir Path folder) throws IOException {
        release = UnpackedRelease.in(folder);
        link = Files.createSymbolicLink(folder.resolve("link"), release.home().resolve("igroteka"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"hive", "dao", "vasarely"})
    void itPlaysWholeGamesThroughASymbolicLink(String game) throws Exception {
        assertThat(release.run("", List.of(link.toString(), "match", game, "level:3", "random", "--games", "2")))
                .contains("Elo");
    }

    @Test
    void cyrillicNamesSurviveTheCLocale() throws Exception {
        Path file = Files.writeString(release.home().resolve("партия.pgn"), "[White \"Юля\"]\n\n1. wS1\n");
        assertThat(release.run("", List.of("env", "LC_ALL=C", link.toString(), "convert", file.toString())))
                .contains("[White \"Юля\"]");
    }

    @Test
    @Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void theJarAloneServesThePageAndStoresAGame() throws Exception {
        String jar = release.home().resolve("igroteka.jar").toString();
        String database = release.home().resolve("партии.db").toString();
        Process server = new ProcessBuilder(
                        UnpackedRelease.java(), "-jar", jar, "serve", "--port", "0", "--db", database)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        try (BufferedReader out = server.inputReader(StandardCharsets.UTF_8)) {
            URI address = URI.create(Pattern.compile("http://\\S+")
                    .matcher(out.readLine())
                    .results()
                    .findFirst()
                    .orElseThrow()
                    .group());
            HttpRequest create = HttpRequest.newBuilder(address.resolve("/api/games"))
                    .header("Content-Type", "application/json")
                    .POST(HttpRequest.BodyPublishers.ofString("{\"ruleset\":\"dao\",\"opponent\":\"self\"}"))
                    .build();
            assertThat(send(HttpRequest.newBuilder(address).build()).body()).contains("<script type=\"module\"");
            assertThat(send(create).statusCode()).isEqualTo(201);
        } finally {
            server.destroy();
            server.waitFor();
        }
    }

    private static HttpResponse<String> send(HttpRequest request) throws IOException, InterruptedException {
        return HttpClient.newHttpClient().send(request, HttpResponse.BodyHandlers.ofString());
    }

    @Test
    void itCarriesCompletionAndLicences() {
        assertThat(release.home().resolve("completion.bash")).content().contains("perft", "--public-url");
        assertThat(release.home().resolve("licences/THIRD-PARTY.txt")).content().contains("picocli", "sqlite");
        assertThat(release.home().resolve("licences/Apache-2.0.txt")).content().contains("Redistribution");
        assertThat(release.home().resolve("licences/JLine-BSD-3-Clause.txt"))
                .content()
                .contains("Redistribution", "JLine");
        assertThat(release.home().resolve("licences/igroteka-web/web/licenses.txt"))
                .content()
                .contains("preact", "workbox", "TeaVM", "SIL OPEN FONT LICENSE", "Apache License");
    }
}
