package dev.rollcall.console.internal.starter;

import dev.rollcall.classroom.shared.Rubric;
import dev.rollcall.console.internal.terminal.Screen;
import dev.rollcall.console.shared.Invocation;
import dev.rollcall.core.RollcallException;
import dev.rollcall.core.shared.ScratchFolder;
import dev.rollcall.core.shared.UserPaths;
import dev.rollcall.core.shared.Words;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** What {@code new} writes for a teacher: a kit, or the Gradescope autograder for a rubric. */
final class AssignmentWriter {
    private final Screen out;
    private final Invocation invocation;
    private final List<Path> plugins;
    private final List<String> markingOptions;

    /** The autograder loads these plug-ins, and gives these options to {@code spec}. */
    AssignmentWriter(Screen out, Invocation invocation, List<Path> plugins, List<String> markingOptions) {
        this.out = out;
        this.invocation = invocation;
        this.plugins = plugins;
        this.markingOptions = markingOptions;
    }

    void listKits() {
        List<Kit> kits = Kit.all();
        int width = kits.stream().mapToInt(kit -> kit.name().length()).max().orElse(1);
        out.line("The kits:");
        kits.forEach(kit -> out.line(("  %-" + width + "s  %s").formatted(kit.name(), kit.description())));
        out.line("To write one, with its handout, rubric, starter and solution:");
        out.line("  " + invocation.suggest("new", "assignment", "KIT"));
    }

    /** The last part of the path is the name of the kit. */
    void writeKit(String path) {
        Path given = UserPaths.of(path);
        Kit kit = kitNamed(String.valueOf(given.getFileName()));
        Path folder = given.resolveSibling(kit.name());
        if (Files.exists(folder, LinkOption.NOFOLLOW_LINKS)) {
            throw new RollcallException(
                    folder + " exists already, and has been left as it is. Rename it, or run this in another folder.");
        }
        Path rubric = folder.resolve(Kit.RUBRIC);
        boolean made = false;
        try {
            Files.createDirectories(
                    Objects.requireNonNull(folder.toAbsolutePath().getParent()));
            Files.createDirectory(folder);
            made = true;
            kit.writeTo(folder);
            new GradescopeZip(rubric, plugins, markingOptions).write(folder.resolve(GradescopeZip.NAME));
        } catch (IOException e) {
            if (made) {
                ScratchFolder.delete(folder);
            }
            throw new RollcallException(folder + " cannot be written: " + Words.reason(e) + ".", e);
        }
        out.line("Wrote " + folder + ". Give your students " + Kit.HANDOUT + " and " + Kit.STARTER
                + ", and keep the rest.");
        out.line("To try the rubric on the solution:");
        suggestSpec(rubric, "-p", folder.resolve(Kit.SOLUTION).toString());
        out.line("To mark the course site's download, and fill in its gradebook:");
        suggestSpec(rubric, "--submissions", "download.zip", "--gradebook", "export.csv", "--out", "marks");
        out.line("For Gradescope, upload " + folder.resolve(GradescopeZip.NAME)
                + ". If you change the rubric, make it again:");
        suggest(List.of("new", "gradescope", rubric.toString()));
    }

    private static Kit kitNamed(String name) {
        List<Kit> kits = Kit.all();
        return kits.stream()
                .filter(kit -> Words.same(kit.name(), name))
                .findFirst()
                .orElseThrow(() -> new RollcallException("There is no kit " + Words.quote(name) + ". "
                        + Words.suggest(name, kits.stream().map(Kit::name).toList())));
    }

    /** The path is that of a rubric, or of a kit's folder. A rubric with a mistake in its text is refused. */
    void writeAutograder(String path, Rubric.Reader rubrics) {
        Path given = UserPaths.of(path);
        Path rubric = Files.isDirectory(given) ? given.resolve(Kit.RUBRIC) : given;
        if (!rubric.toString().matches("(?is).*\\.feature")) {
            throw new RollcallException(rubric + " is not a rubric. Name a file that ends in .feature.");
        }
        Path zip = rubric.resolveSibling(GradescopeZip.NAME);
        boolean replaces = Files.exists(zip);
        try {
            GradescopeZip autograder = new GradescopeZip(rubric, plugins, markingOptions);
            rubrics.read(List.of(rubric), Rubric.Choices.USUAL);
            autograder.write(zip);
            out.line((replaces ? "Replaced " : "Wrote ") + zip + ". It holds Rollcall and these files:");
            autograder.contents().forEach(file -> out.line("  " + file));
        } catch (IOException e) {
            throw new RollcallException(zip + " cannot be written: " + Words.reason(e) + ".", e);
        }
        out.line("Upload it in Gradescope, under Configure Autograder. Then try it there on your own solution.");
    }

    private void suggestSpec(Path rubric, String... rest) {
        List<String> words = new ArrayList<>(List.of("spec", rubric.toString()));
        words.addAll(List.of(rest));
        suggest(words);
    }

    private void suggest(List<String> words) {
        List<String> all = new ArrayList<>(words);
        all.addAll(markingOptions);
        out.line("  " + invocation.suggest(all));
    }
}
