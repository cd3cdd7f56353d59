package org.igroteka.protocols.client;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CommandLinesTest {
    @Test
    void quotesAndBackslashesGroupWords() {
        assertThat(CommandLines.split(" a  'b \"c' \"d \\\"e\" f\\ g h'i j'k ''"))
                .containsExactly("a", "b \"c", "d \"e", "f g", "hi jk", "");
    }

    @Test
    void aWindowsPathKeepsItsBackslashesAndNothingIsExpanded() {
        assertThat(CommandLines.split("C:\\engines\\hive.exe $HOME *"))
                .containsExactly("C:\\engines\\hive.exe", "$HOME", "*");
    }

    @Test
    void aProgramWithSpacesInItsPathNeedsNoQuotes(@TempDir Path folder) throws IOException {
        Path program = Files.createFile(folder.resolve("my engine"));
        assertThat(program.toFile().setExecutable(true)).isTrue();
        assertThat(CommandLines.split(program.toString())).containsExactly(program.toString());
        assertThat(CommandLines.isProgram(program.toString())).isTrue();
        assertThat(CommandLines.isProgram(folder.toString())).isFalse();
    }

    @Test
    void anOpenQuoteOrAnEmptyLineIsRefused() {
        assertThatThrownBy(() -> CommandLines.split("engine 'uci")).hasMessageContaining("not closed");
        assertThatThrownBy(() -> CommandLines.split(" ")).hasMessageContaining("empty");
    }
}
