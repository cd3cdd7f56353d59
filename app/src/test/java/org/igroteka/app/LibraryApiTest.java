package org.igroteka.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReader;
import java.lang.module.ModuleReference;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.igroteka.core.Game;
import org.igroteka.testkit.TestData;
import org.junit.jupiter.api.Test;

/** The library's API is what its modules export to everyone. {@code docs/api-listing.txt} lists it, and this holds it. */
class LibraryApiTest {
    @Test
    void theApiIsTheOneThatIsListed() throws Exception {
        Set<String> api = new TreeSet<>();
        addModuleOf(Game.class, api);
        for (Game game : Games.ALL.games()) {
            addModuleOf(game.getClass(), api);
        }
        Path built = Files.write(Path.of("target/api-listing.txt"), api).toAbsolutePath();
        List<String> listed = Files.readAllLines(TestData.projectRoot().resolve("docs/api-listing.txt"));

        assertThat(listed.stream().filter(line -> !api.contains(line)))
                .as("what is gone from the API, which needs an upgrade step in CHANGELOG.md")
                .isEmpty();
        assertThat(api.stream().filter(line -> !listed.contains(line)))
                .as("what is new in the API; to promise it, copy %s to docs/", built)
                .isEmpty();
    }

    private static void addModuleOf(Class<?> member, Set<String> api) throws Exception {
        Path location = Path.of(
                member.getProtectionDomain().getCodeSource().getLocation().toURI());
        ModuleReference module = ModuleFinder.of(location).findAll().iterator().next();
        Set<String> exported = module.descriptor().exports().stream()
                .filter(export -> !export.isQualified())
                .map(ModuleDescriptor.Exports::source)
                .collect(Collectors.toSet());
        try (ModuleReader reader = module.open();
                Stream<String> files = reader.list()) {
            for (String file : files.filter(name -> name.endsWith(".class") && !name.contains("-"))
                    .toList()) {
                Class<?> type =
                        Class.forName(file.replace(".class", "").replace('/', '.'), false, member.getClassLoader());
                if (exported.contains(type.getPackageName()) && isVisible(type)) {
                    signatures(type).forEach(signature -> api.add(shorten(type.getName() + ": " + signature)));
                }
            }
        }
    }

    private static boolean isVisible(Class<?> type) {
        return Modifier.isPublic(type.getModifiers())
                && (type.getEnclosingClass() == null || isVisible(type.getEnclosingClass()));
    }

    private static Stream<String> signatures(Class<?> type) {
        String kind =
                type.isInterface() ? "interface" : Modifier.isFinal(type.getModifiers()) ? "final class" : "class";
        return Stream.of(
                        Stream.of(kind),
                        Stream.concat(
                                        Stream.ofNullable(type.getGenericSuperclass()),
                                        Stream.of(type.getGenericInterfaces()))
                                .filter(parent -> !parent.equals(Object.class))
                                .map(parent -> "is " + parent.getTypeName()),
                        Stream.of(type.getConstructors()).map(Constructor::toGenericString),
                        Stream.of(type.getDeclaredFields())
                                .filter(field -> Modifier.isPublic(field.getModifiers()))
                                .map(Field::toGenericString),
                        Stream.of(type.getDeclaredMethods())
                                .filter(method -> Modifier.isPublic(method.getModifiers()) && !method.isSynthetic())
                                .map(Method::toGenericString))
                .flatMap(signatures -> signatures)
                .map(signature -> signature.replace(type.getName() + ".", "").replace("public ", ""));
    }

    private static String shorten(String line) {
        return line.replaceAll("org\\.igroteka\\.|java\\.(?:lang|util)\\.", "");
    }
}
