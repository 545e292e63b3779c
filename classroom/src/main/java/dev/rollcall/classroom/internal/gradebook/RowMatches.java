package dev.rollcall.classroom.internal.gradebook;

import dev.rollcall.classroom.internal.sites.Account;
import dev.rollcall.classroom.internal.sites.Site;
import dev.rollcall.classroom.shared.Submission;
import dev.rollcall.core.shared.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds each submission's row in a gradebook. If there is any doubt, a submission gets no row. */
public final class RowMatches {
    private final Export export;
    private final Map<List<String>, List<Export.Row>> byName;
    private final Set<List<String>> details;
    private final boolean knowsUsernames;

    /** The rows that each entry may belong to, by the entry's name. */
    private final Map<String, List<Export.Row>> candidates = new LinkedHashMap<>();

    /** The entries that may belong to each row. */
    private final Map<Export.Row, List<Submission>> claims = new HashMap<>();

    public RowMatches(Export export, List<Submission> entries) {
        this.export = export;
        this.byName = export.students().stream()
                .filter(row -> !row.name().isEmpty())
                .collect(Collectors.groupingBy(row -> NameWords.of(row.name())));
        this.details = export.students().stream()
                .flatMap(row -> row.details().stream())
                .map(NameWords::of)
                .filter(words -> !words.isEmpty())
                .collect(Collectors.toSet());
        this.knowsUsernames = entries.stream()
                .flatMap(entry -> entry.author().account().stream())
                .anyMatch(account -> !withKey(account.usernames()).isEmpty());
        for (Submission entry : entries) {
            List<Export.Row> rows = entry.author()
                    .account()
                    .map(account -> rowsFor(account, entry.author().name()))
                    .orElseGet(() -> rowsFor(entry.name()));
            candidates.put(entry.name(), rows);
            rows.forEach(row ->
                    claims.computeIfAbsent(row, first -> new ArrayList<>()).add(entry));
        }
    }

    private List<Export.Row> rowsFor(Account account, String name) {
        return switch (account.site()) {
            case CANVAS -> rows(row -> row.id().equals(account.id()));
            case MOODLE -> isGroup(account) ? List.of() : rows(row -> row.id().equals(account.id()));
            case BLACKBOARD -> rows(row -> account.usernames().stream().anyMatch(row.id()::equalsIgnoreCase));
            case BRIGHTSPACE -> {
                // The number in the download is not in the gradebook. A username that the gradebook lacks, though it
                // has those of others, belongs to somebody who has left, and not to another student of the same name.
                List<Export.Row> known = withKey(account.usernames());
                yield known.isEmpty()
                        ? withName(knowsUsernames ? List.of(account.label()) : List.of(account.label(), name))
                        : known;
            }
        };
    }

    /** An entry that the teacher has named, after a student's id, username or whole name. */
    private List<Export.Row> rowsFor(String entryName) {
        // Two entries with the same name differ only by the number that the second was given.
        String name = entryName.replaceFirst(" \\(\\d+\\)$", "");
        return Stream.concat(withKey(List.of(name)).stream(), withName(List.of(name)).stream())
                .distinct()
                .toList();
    }

    /** A group's folder has the number of the group, and a student may happen to have the same number. */
    private boolean isGroup(Account account) {
        List<String> words = NameWords.of(account.label());
        return details.contains(words) && !byName.containsKey(words);
    }

    /** Whether Moodle's download says "Participant 71", as the worksheet does, in place of a name. */
    private static boolean isAnonymous(Account account, Export.Row row) {
        return account.site() == Site.MOODLE
                && NameWords.joined(account.label() + account.id())
                        .equals(NameWords.joined(row.keys().get(0)));
    }

    private List<Export.Row> withKey(List<String> keys) {
        return rows(row -> row.keys().stream().anyMatch(key -> keys.stream().anyMatch(key::equalsIgnoreCase)));
    }

    private List<Export.Row> withName(List<String> spellings) {
        return spellings.stream()
                .flatMap(name -> byName.getOrDefault(NameWords.of(name), List.of()).stream())
                .distinct()
                .toList();
    }

    private List<Export.Row> rows(Predicate<Export.Row> which) {
        return export.students().stream().filter(which).toList();
    }

    private List<Export.Row> candidates(Submission entry) {
        return candidates.getOrDefault(entry.name(), List.of());
    }

    private List<Submission> claims(Export.Row row) {
        return claims.getOrDefault(row, List.of());
    }

    /** The entry's row, if it is the only one that fits, and no other entry fits it. */
    public Optional<Export.Row> rowOf(Submission entry) {
        List<Export.Row> rows = candidates(entry);
        return rows.size() == 1 && claims(rows.get(0)).size() == 1 ? Optional.of(rows.get(0)) : Optional.empty();
    }

    /** Why an entry has no row. */
    public String whyNoRow(Submission entry) {
        List<Export.Row> rows = candidates(entry);
        if (rows.isEmpty()) {
            return "it matches no row";
        }
        return rows.size() > 1
                ? "it could belong to " + Words.series(rows, "or")
                : Words.count(claims(rows.get(0)).size(), "submission") + " match the row of " + rows.get(0);
    }

    /** The entry's author, with what the gradebook adds. Work that is marked anonymously stays so. */
    public Submission.Author authorOf(Submission entry) {
        Submission.Author author = entry.author();
        return rowOf(entry)
                .map(row -> new Submission.Author(
                        row.name().isEmpty()
                                        || author.account()
                                                .filter(account -> isAnonymous(account, row))
                                                .isPresent()
                                ? author.name()
                                : row.name(),
                        author.id().or(() -> Optional.of(row.id())),
                        author.late() || row.late(),
                        author.account()))
                .orElse(author);
    }

    /** The students whom no entry could belong to. */
    public List<Export.Row> withoutSubmission() {
        return rows(row -> claims(row).isEmpty());
    }

    /** Whether no entry could belong to any student. */
    public boolean isEmpty() {
        return claims.isEmpty();
    }
}
