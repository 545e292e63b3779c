package dev.rollcall.console.internal.starter;

import dev.rollcall.console.shared.Invocation;
import dev.rollcall.console.shared.Rollcall;
import dev.rollcall.core.shared.PluginPaths;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The Maven commands that a new project needs, as lines for the shell. */
final class MavenCommands {
    private MavenCommands() {}

    /** Whether this jar is still in the checkout that built it. Maven then gets Rollcall as separate modules. */
    static boolean hasCheckout() {
        return checkoutsPom().isPresent();
    }

    /** The command that gives Maven a copy of Rollcall: from the checkout if there is one, or else from the jar. */
    static String install() {
        return checkoutsPom()
                .map(pom -> "mvn install -q -Dquick -DskipTests -pl "
                        + Invocation.quote("players,rules-classic,rules-galaxy") + " -am -f "
                        + Invocation.quote(pom.toString()))
                .orElseGet(() -> Stream.of(
                                "mvn",
                                "install:install-file",
                                "-q",
                                "-Dfile=" + ownJar(),
                                "-DgroupId=dev.rollcall",
                                "-DartifactId=rollcall-players",
                                "-Dversion=" + Rollcall.version(),
                                "-Dpackaging=jar")
                        .map(Invocation::quote)
                        .collect(Collectors.joining(" ")));
    }

    static String build(Path project) {
        return "mvn -q -f " + Invocation.quote(project.resolve("pom.xml").toString()) + " package";
    }

    private static Optional<Path> checkoutsPom() {
        return Optional.of(ownJar().resolve("../../../pom.xml").normalize())
                .filter(pom -> ownJar().endsWith("app/target/rollcall.jar") && Files.exists(pom));
    }

    private static Path ownJar() {
        return PluginPaths.ownClassPath().get(0);
    }
}
