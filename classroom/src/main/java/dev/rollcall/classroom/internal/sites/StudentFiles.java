package dev.rollcall.classroom.internal.sites;

import dev.rollcall.classroom.shared.Submission;
import dev.rollcall.core.shared.FileListing.ListedFile;
import dev.rollcall.core.shared.SkippedFile;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Sorts one student's items of a download into those that are marked and those that are not. */
public final class StudentFiles {
    private static final String EARLIER = "an earlier attempt";

    private final String name;
    private final boolean late;
    private final Account account;
    private final List<TopItem> items;
    private final Map<String, TopItem> byOwnName = new LinkedHashMap<>();
    private final List<SkippedFile> skipped = new ArrayList<>();
    private final List<ListedFile> earlier = new ArrayList<>();
    private Optional<String> insteadOfFiles = Optional.empty();

    /** {@code items} are all that the download has of this student. */
    StudentFiles(String name, boolean late, Account account, List<TopItem> items) {
        this.name = name;
        this.late = late;
        this.account = account;
        this.items = items;
    }

    /** Marks the item, under the name that the student gave it. */
    void use(TopItem item, String ownName) {
        if (byOwnName.putIfAbsent(ownName, item) != null) {
            skip(item, "the student has another file with this name");
        }
    }

    void skip(TopItem item, String reason) {
        skipped.add(new SkippedFile(item.name(), reason));
    }

    void skipEarlierAttempt(TopItem item, String ownName) {
        earlier.addAll(item.filesUnder(ownName));
        skip(item, EARLIER);
    }

    /** Notes that the student handed in something that is no file, such as "a link". */
    void noteInsteadOfFiles(String what) {
        insteadOfFiles = Optional.of(what);
    }

    public Submission.Author author() {
        return new Submission.Author(
                name, Optional.of(account.id()), late, Optional.of(account.lacking(onlyInEarlierAttempts())));
    }

    /** Some students hand in one file at a time, and the site then makes an attempt of each. */
    private List<String> onlyInEarlierAttempts() {
        List<ListedFile> latest = files();
        Set<String> names = latest.stream().map(ListedFile::name).collect(Collectors.toSet());
        // A zip most likely holds the whole work.
        return latest.stream().anyMatch(file -> file.is(".zip"))
                ? List.of()
                : earlier.stream()
                        .filter(file -> file.is(".java") || file.is(".py"))
                        .map(ListedFile::name)
                        .filter(file -> !names.contains(file))
                        .distinct()
                        .toList();
    }

    /** All that the download has of this student. */
    List<TopItem> items() {
        return items;
    }

    /** The items that are marked, in the order of their names in the download. */
    private List<TopItem> used(Predicate<TopItem> which) {
        Set<String> marked = byOwnName.values().stream().map(TopItem::name).collect(Collectors.toSet());
        return items.stream()
                .filter(item -> marked.contains(item.name()))
                .filter(which)
                .toList();
    }

    /** The first item of code that is marked, or else the first that there is. */
    public TopItem first(Predicate<TopItem> isCode) {
        return Stream.of(used(isCode), used(any -> true), items)
                .flatMap(List::stream)
                .findFirst()
                .orElseThrow();
    }

    /** Where the teacher finds the work: one item's name, or a pattern such as {@code lovelaceada_1012_*}. */
    public String origin(Predicate<TopItem> isCode) {
        List<TopItem> code = used(isCode);
        String start = first(isCode).name();
        for (TopItem item : code) {
            while (!item.name().startsWith(start)) {
                start = start.substring(0, start.offsetByCodePoints(start.length(), -1));
            }
        }
        return code.size() > 1 ? start.replaceFirst("(?<=_)\\d+$", "") + "*" : start;
    }

    public List<SkippedFile> skipped() {
        return List.copyOf(skipped);
    }

    /** The files that are marked, under the names that the student gave them. */
    public List<ListedFile> files() {
        return byOwnName.entrySet().stream()
                .flatMap(own -> own.getValue().filesUnder(own.getKey()).stream())
                .toList();
    }

    /** One of {@link #files} under its name in the download, so that the teacher can find it there. */
    public SkippedFile inDownload(SkippedFile file) {
        String ownName = file.path().split("/", 2)[0];
        TopItem item = byOwnName.get(ownName);
        return item == null
                ? file
                : new SkippedFile(item.name() + file.path().substring(ownName.length()), file.reason());
    }

    /** Why there is nothing to run, given what is wrong with the files themselves. */
    public String explain(String fault) {
        return insteadOfFiles
                        .filter(any -> byOwnName.isEmpty())
                        .map(what -> "it has no file, only " + what)
                        .orElse(fault)
                + (skipped.stream().anyMatch(file -> file.reason().equals(EARLIER))
                        ? "; only the latest attempt is marked"
                        : "");
    }
}
