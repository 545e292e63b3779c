package dev.rollcall.classroom.internal.sites;

import java.time.LocalDateTime;
import java.util.List;
import java.util.Optional;

/**
 * What a download says about one student.
 *
 * @param id the site's id for the student, which is the same for every attempt
 * @param label the part of the file name that names the student, as it stands there
 * @param usernames each text that may be the student's username
 * @param assignment the assignment's title, if the download has it
 * @param handedIn the time of the latest attempt, if the download has it
 * @param feedbackName the path that feedback needs in a zip, if the site takes such a zip
 * @param onlyInEarlierAttempts the names of the source files that an earlier attempt has and the latest lacks
 */
public record Account(
        Site site,
        String id,
        String label,
        List<String> usernames,
        Optional<String> assignment,
        Optional<LocalDateTime> handedIn,
        Optional<String> feedbackName,
        List<String> onlyInEarlierAttempts) {
    Account(
            Site site,
            String id,
            String label,
            List<String> usernames,
            Optional<String> assignment,
            Optional<LocalDateTime> handedIn,
            Optional<String> feedbackName) {
        this(site, id, label, usernames, assignment, handedIn, feedbackName, List.of());
    }

    /** For a site whose file names hold no username, no title and no time. */
    Account(Site site, String id, String label, Optional<String> feedbackName) {
        this(site, id, label, List.of(), Optional.empty(), Optional.empty(), feedbackName);
    }

    Account lacking(List<String> sourceFiles) {
        return new Account(site, id, label, usernames, assignment, handedIn, feedbackName, sourceFiles);
    }
}
