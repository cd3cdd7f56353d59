package org.igroteka.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.igroteka.app.site.SiteFolder;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SiteCommandTest {
    @TempDir
    private Path folder;

    private static byte[] bytes(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }

    @Test
    void theSiteNamesNothingFromTheRoot() {
        Path site = folder.resolve("new/site");
        assertThat(Call.of("site", site.toString()).status()).isZero();
        assertThat(site.resolve("index.html"))
                .content()
                .contains("igroteka-edition", "src=\"./assets/")
                .doesNotContain("=\"/");
        assertThat(site.resolve("sw.js")).exists();
        assertThat(site.resolve("licenses.txt")).content().contains("TeaVM", "Apache License");
    }

    @Test
    void anUpdateKeepsOtherFilesAndTheAssetsOfOpenTabs() throws IOException {
        Files.writeString(folder.resolve("CNAME"), "games.example");
        new SiteFolder(folder).write(Map.of("index.html", bytes("old page"), "assets/old-1.js", bytes("old script")));
        assertThat(Call.of("site", folder.toString()).status()).isZero();
        assertThat(folder.resolve("index.html")).content().contains("igroteka-edition");
        assertThat(folder.resolve("assets/old-1.js")).hasContent("old script");
        assertThat(folder.resolve("CNAME")).hasContent("games.example");
    }

    @ParameterizedTest
    @ValueSource(strings = {"index.html", "sw.js", "assets"})
    void anotherPersonsFileStopsItBeforeAnythingIsWritten(String name) throws IOException {
        Path theirs = Files.writeString(folder.resolve(name), "mine");
        Call call = Call.of("site", folder.toString());
        assertThat(call.status()).isEqualTo(1);
        assertThat(call.err()).singleElement().asString().contains(theirs.toString(), "move it away");
        assertThat(folder.toFile().list()).containsExactly(name);
        assertThat(theirs).hasContent("mine");
    }

    @Test
    void aPageThatWasEditedSinceIsNotReplaced() throws IOException {
        Call.of("site", folder.toString());
        Path page = folder.resolve("index.html");
        Files.writeString(page, Files.readString(page) + "<p>Our club meets on Fridays");
        assertThat(Call.of("site", folder.toString()).status()).isEqualTo(1);
        assertThat(page).content().endsWith("Fridays");
    }

    @Test
    void theSingleFileReplacesOnlyItsOwnKind() throws IOException {
        String ours = folder.resolve("igroteka.html").toString();
        assertThat(Call.of("site", "--single-file", ours).status()).isZero();
        assertThat(Call.of("site", "--single-file", ours).status()).isZero();

        Path theirs = Files.writeString(folder.resolve("notes.html"), "mine");
        assertThat(Call.of("site", "--single-file", theirs.toString()).status()).isEqualTo(1);
        assertThat(theirs).hasContent("mine");
        assertThat(Call.of("site", "--single-file", folder.toString()).err())
                .singleElement()
                .asString()
                .contains("is a folder");
    }
}
