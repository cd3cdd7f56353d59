package org.igroteka.wire;

import io.github.classgraph.ClassGraph;
import io.github.classgraph.ScanResult;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.stream.Collectors;
import org.igroteka.browser.Calls;
import org.igroteka.browser.bridge.Call;
import org.igroteka.core.Game;
import org.igroteka.play.WireType;

/** Writes the file that {@code web/src/wire} exports. */
public final class WireTypes {
    private static final String HEADING = "// Written by the build from Java's records and enums. Do not edit.\n";

    private WireTypes() {}

    /** The argument is the file to write. */
    public static void main(String[] arguments) throws IOException {
        Path file = Path.of(arguments[0]).toAbsolutePath();
        String text = typeScript();
        // A file left alone does not make the development server reload.
        if (!Files.exists(file) || !Files.readString(file).equals(text)) {
            Files.createDirectories(file.resolveSibling(""));
            Files.writeString(file, text);
        }
    }

    static String typeScript() {
        Declarations types = new Declarations();
        String calls = calls(Calls.table().calls(), types);
        for (Game game : Calls.GAMES.games()) {
            types.declare(Calls.GAMES.presenter(game).board(game.start()).getClass());
        }
        try (ScanResult classes =
                new ClassGraph().acceptPackages("org.igroteka").enableAllInfo().scan(1)) {
            classes.getClassesWithAnnotation(WireType.class).loadClasses().forEach(types::declare);
            return String.join("\n", HEADING, calls, new Codes(classes, Calls.GAMES).text(), types.text());
        }
    }

    private static String calls(Collection<Call<?, ?>> calls, Declarations types) {
        String table = calls.stream()
                .map(call -> "  '%s': { request: %s; reply: %s; progress: %s };\n"
                        .formatted(
                                call.name(),
                                types.declare(call.request()),
                                types.declare(call.reply()),
                                call.progress() == null ? "never" : types.declare(call.progress())))
                .collect(Collectors.joining());
        String quick = Declarations.literals(
                calls.stream().filter(call -> !call.searches()).map(Call::name));
        return "export interface Calls {\n" + table + "}\n\nexport type QuickCall = " + quick + ";\n";
    }
}
