package org.igroteka.app;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.equivalentTo;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackages;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.igroteka.core.Game;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The shape that docs/architecture.md describes. */
class ArchitectureTest {
    private static final String ROOT = "org.igroteka.";
    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("org.igroteka");

    @Test
    void noPackagesFormACycle() {
        slices().matching("org.igroteka.(**)")
                .should()
                .beFreeOfCycles()
                // The one exception: the documented Game.newEngine gives an engine, which in turn takes core's records.
                .ignoreDependency(equivalentTo(Game.class), resideInAPackage("org.igroteka.core.engine"))
                .check(PRODUCT);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            core      | core
            search    | core
            hive      | core search
            dao       | core search
            vasarely  | core search
            play      | core
            server    | core play
            browser   | core play search hive dao vasarely
            protocols | core search hive dao vasarely
            lab       | core search hive dao vasarely protocols
            """)
    void aModuleUsesOnlyThoseBelowIt(String module, String below) {
        String[] allowed = Stream.of((module + " " + below).split(" "))
                .map(name -> ROOT + name + "..")
                .toArray(String[]::new);
        noClasses()
                .that()
                .resideInAPackage(ROOT + module + "..")
                .should()
                .dependOnClassesThat(resideInAPackage(ROOT + ".").and(resideOutsideOfPackages(allowed)))
                .check(PRODUCT);
    }

    @Test
    void playUsesNoStorageNetworkOrLibraryButJGraphT() {
        classes()
                .that()
                .resideInAPackage(ROOT + "play..")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(
                        ROOT + ".",
                        "org.jspecify..",
                        "org.jgrapht..",
                        "java.lang",
                        "java.lang.annotation",
                        "java.lang.invoke",
                        "java.lang.runtime",
                        "java.io",
                        "java.text",
                        "java.time..",
                        "java.util",
                        "java.util.function",
                        "java.util.regex",
                        "java.util.stream")
                .check(PRODUCT);
    }

    @Test
    void onlyTheServerCanReachJGraphT() {
        String pairing = ROOT + "play.tournaments.pairing";
        noClasses()
                .that()
                .resideOutsideOfPackages(pairing, ROOT + "server..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(pairing, "org.jgrapht..")
                .check(PRODUCT);
    }

    @Test
    void playHasNoFilesThreadsClockOrChanceOfItsOwn() {
        Pattern impure = Pattern.compile(String.join(
                "|",
                "java\\.io\\.(File|RandomAccessFile).*",
                "java\\.lang\\.(Thread|Runtime|ProcessBuilder)\\..*",
                "java\\.lang\\.System\\.(?!arraycopy).*",
                "java\\.lang\\.Class\\.getResource.*",
                "java\\.lang\\.Math\\.random.*",
                "java\\.time\\.(Clock\\.|\\w+\\.now\\().*",
                "java\\.util\\.(Random\\.<init>\\(\\)|UUID|Date|Timer).*"));
        noClasses()
                .that()
                .resideInAPackage(ROOT + "play..")
                .should()
                .accessTargetWhere(describe(
                        "the target is impure",
                        access ->
                                impure.matcher(access.getTarget().getFullName()).matches()))
                .check(PRODUCT);
    }
}
