package org.igroteka.browser.build;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.teavm.backend.javascript.JSModuleType;
import org.teavm.tooling.ConsoleTeaVMToolLog;
import org.teavm.tooling.TeaVMProblemRenderer;
import org.teavm.tooling.TeaVMTargetType;
import org.teavm.tooling.TeaVMTool;
import org.teavm.tooling.TeaVMToolException;
import org.teavm.vm.TeaVMOptimizationLevel;

/**
 * Runs TeaVM, unless no class has changed since it last ran. TeaVM's own Maven plugin cannot tell, and would add a
 * minute to every build.
 */
public final class WorkerCompiler {
    private static final String ENTRY_POINT = "org.igroteka.browser.WorkerExports";
    private static final String RUNTIME = "/org/teavm/backend/wasm/wasm-gc-module-runtime.js";
    private static final String NO_SCRIPT = """
            export function answer() { throw new Error('a draft build has no JavaScript target'); }
            export const provideNetwork = answer;
            """;

    private enum Mode {
        FULL,
        DRAFT
    }

    private WorkerCompiler() {}

    /** The arguments are {@code full} or {@code draft}, and the folder to write. */
    public static void main(String[] arguments) throws IOException, TeaVMToolException {
        Mode mode = Mode.valueOf(arguments[0].toUpperCase(Locale.ROOT));
        Path folder = Files.createDirectories(Path.of(arguments[1]));
        Path stamp = folder.resolve("inputs.txt");
        List<Path> classPath = Arrays.stream(
                        System.getProperty("java.class.path").split(File.pathSeparator))
                .map(Path::of)
                .toList();
        String inputs = Fingerprint.of(classPath);
        if (Files.exists(stamp) && List.of(mode + inputs, Mode.FULL + inputs).contains(Files.readString(stamp))) {
            return;
        }
        Files.deleteIfExists(stamp);
        compile(TeaVMTargetType.WEBASSEMBLY_GC, mode, folder.resolve("igroteka.wasm"));
        try (InputStream runtime = Objects.requireNonNull(TeaVMTool.class.getResourceAsStream(RUNTIME))) {
            Files.copy(runtime, folder.resolve("runtime.js"), StandardCopyOption.REPLACE_EXISTING);
        }
        if (mode == Mode.FULL) {
            compile(TeaVMTargetType.JAVASCRIPT, mode, folder.resolve("igroteka.js"));
        } else {
            Files.writeString(folder.resolve("igroteka.js"), NO_SCRIPT);
        }
        Files.writeString(stamp, mode + inputs);
    }

    private static void compile(TeaVMTargetType target, Mode mode, Path file) throws TeaVMToolException {
        TeaVMTool tool = new TeaVMTool();
        tool.setMainClass(ENTRY_POINT);
        tool.setTargetType(target);
        tool.setJsModuleType(JSModuleType.ES2015);
        // Inlining everything would make the script much larger, for browsers that are slow either way.
        tool.setOptimizationLevel(
                mode == Mode.FULL && target == TeaVMTargetType.WEBASSEMBLY_GC
                        ? TeaVMOptimizationLevel.FULL
                        : TeaVMOptimizationLevel.SIMPLE);
        tool.setObfuscated(mode == Mode.FULL);
        tool.setTargetDirectory(Objects.requireNonNull(file.getParent()).toFile());
        tool.setTargetFileName(file.getFileName().toString());
        tool.generate();
        TeaVMProblemRenderer.describeProblems(
                tool.getDependencyInfo().getCallGraph(), tool.getProblemProvider(), new ConsoleTeaVMToolLog(false));
        if (!tool.getProblemProvider().getSevereProblems().isEmpty()) {
            throw new IllegalStateException("TeaVM cannot compile the code above; see docs/browser.md");
        }
        if (tool.getClasses().stream().anyMatch(name -> name.matches("java\\.util\\.stream\\..*Distinct.*"))) {
            throw new IllegalStateException("TeaVM's Stream.distinct lets duplicates through; collect into a set");
        }
    }
}
