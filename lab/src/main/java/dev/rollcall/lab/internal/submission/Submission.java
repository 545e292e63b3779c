package dev.rollcall.lab.internal.submission;

import dev.rollcall.lab.internal.isolation.Forfeit;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * One student's entry. Its code has been copied into a scratch folder of its own.
 *
 * @param name that of its sub-folder or file, without the extension; no two in a class differ only in letter case
 * @param origin its file or sub-folder, as the teacher sees it
 * @param files its Java sources, or else its one jar; all are inside {@code folder}
 * @param fault why there is nothing to run, if that is so
 */
public record Submission(String name, String origin, Path folder, List<Path> files, Optional<Forfeit> fault) {}
