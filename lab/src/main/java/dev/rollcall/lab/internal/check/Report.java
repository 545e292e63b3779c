package dev.rollcall.lab.internal.check;

import dev.rollcall.lab.internal.isolation.Incoming;
import dev.rollcall.lab.internal.isolation.Outgoing;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.IntStream;

/** The findings about one plug-in. */
public record Report(String subject, List<Finding> findings) {
    private static final int MOST_FINDINGS = 100;
    private static final int LONGEST_TEXT = 4_000;

    public boolean passed() {
        return findings.stream().noneMatch(finding -> finding.outcome() == Finding.Outcome.FAILED);
    }

    /** A finding's first line, whose first word is its outcome. */
    public static String headline(Finding finding) {
        return switch (finding.outcome()) {
                    case PASSED -> "  ok    ";
                    case FAILED -> "  FAIL  ";
                    case NOTE -> "  note  ";
                }
                + finding.claim();
    }

    /** The lines that go under a finding's headline. */
    public static List<String> details(Finding finding) {
        return finding.detail().lines().map(line -> "          " + line).toList();
    }

    public String text() {
        StringJoiner lines = new StringJoiner("\n").add(subject);
        for (Finding finding : findings) {
            lines.add(headline(finding));
            details(finding).forEach(lines::add);
        }
        return lines.toString();
    }

    void write(Outgoing out) {
        out.number(findings.size());
        findings.forEach(
                finding -> out.choice(finding.outcome()).text(finding.claim()).text(finding.detail()));
    }

    static Report read(String subject, Incoming in) {
        return new Report(
                subject,
                IntStream.range(0, in.below(MOST_FINDINGS))
                        .mapToObj(i -> new Finding(
                                in.choice(Finding.Outcome.class), in.text(LONGEST_TEXT), in.text(LONGEST_TEXT)))
                        .toList());
    }
}
