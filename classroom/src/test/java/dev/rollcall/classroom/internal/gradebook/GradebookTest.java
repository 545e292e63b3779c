package dev.rollcall.classroom.internal.gradebook;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rollcall.classroom.internal.marking.Verdicts;
import dev.rollcall.classroom.internal.sites.Downloads;
import dev.rollcall.classroom.shared.Gradebook;
import dev.rollcall.classroom.shared.MarkBook;
import dev.rollcall.classroom.shared.Marks;
import dev.rollcall.classroom.shared.ResultFiles;
import dev.rollcall.classroom.shared.RubricScenario;
import dev.rollcall.classroom.shared.Submission;
import dev.rollcall.classroom.shared.Submissions;
import dev.rollcall.classroom.shared.Verdict;
import dev.rollcall.core.RollcallException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GradebookTest {
    private static final String[] CANVAS_FILES = {"leighada_11_501_Pig.java", "raybob_12_502_Pig.java"};
    private static final String CANVAS = """
            Student,ID,SIS Login ID,Section,Pig (4711),Assignments Current Score (2024),Final Score
            ,,,,Manual Posting,,
                Points Possible,,,,20.00,(read only),(read only)
            "Leigh, Adá",11,aleigh,"A
            ""early""\",,80.00,=1+1
            "Ray, Bob",12,bray,A,,,-
            "Ng, Cy",13,cng,A,,,
            """;
    private static final String CANVAS_FILLED =
            CANVAS.replace(",,80.00", ",15,80.00").replace("A,,,-", "A,15,,-");

    @TempDir
    Path folder;

    @AutoClose
    private final Submissions submissions = new Submissions();

    private void handIn(String... paths) throws IOException {
        submissions.addAll(Downloads.zip(folder.resolve("download.zip"), paths), List.of());
    }

    private Gradebook open(String text, Optional<String> column) throws IOException {
        return new Gradebook(Files.writeString(folder.resolve("export.csv"), text), column, submissions);
    }

    /** Everybody gets 3 out of 4. For the entries whose names begin so, the last point needs a look. */
    private MarkBook marks(String... needingALook) {
        List<Marks> all = new ArrayList<>();
        for (Submission entry : submissions.entries()) {
            Verdict.Outcome last = Stream.of(needingALook).anyMatch(entry.name()::startsWith)
                    ? Verdict.Outcome.NEEDS_A_LOOK
                    : Verdict.Outcome.FAILED;
            all.add(new Marks(
                    entry.name(),
                    List.of(verdict(3, Verdict.Outcome.PASSED), verdict(1, last)),
                    Optional.empty(),
                    List.of()));
        }
        return MarkBook.of(all, submissions.entries());
    }

    private static Verdict verdict(int points, Verdict.Outcome outcome) {
        return Verdicts.verdict(
                "Worth " + points, String.valueOf(points), RubricScenario.Visibility.VISIBLE, outcome, "");
    }

    private Gradebook.Filled fill(String text) throws IOException {
        return open(text, Optional.empty()).fill(marks());
    }

    private static List<String> listed(Gradebook.Filled filled, String heading) {
        return filled.lists().entrySet().stream()
                .filter(list -> list.getKey().startsWith(heading))
                .flatMap(list -> list.getValue().stream())
                .toList();
    }

    private List<String> names() {
        return submissions.entries().stream()
                .map(entry -> entry.author().name())
                .toList();
    }

    @Test
    void canvasGetsScaledMarksAndKeepsEveryOtherCell() throws IOException {
        handIn(CANVAS_FILES[0], CANVAS_FILES[1], "gonedee_19_509_Pig.java");
        Gradebook.Filled filled = fill(CANVAS);

        assertThat(filled.csv()).isEqualTo(CANVAS_FILLED);
        assertThat(filled.summary()).contains("'Pig'", "2 marks", "scaled from 4 to the column's 20 points");
        assertThat(listed(filled, "Handed in nothing")).containsExactly("Ng, Cy (13)");
        assertThat(listed(filled, "Not put"))
                .containsExactly("gonedee_19_509_Pig.java: it matches no row. Its mark is 15.");
        assertThat(names()).containsExactly("gonedee", "Leigh, Adá", "Ray, Bob");
    }

    @Test
    void aMarkThatNeedsALookReachesNeitherTheGradebookNorTheZip() throws IOException {
        handIn(CANVAS_FILES);
        Gradebook gradebook = open(CANVAS.replace("A,,,-", "A,7,,-"), Optional.empty());
        MarkBook book = marks("ray");
        Gradebook.Filled filled = gradebook.fill(book);
        MarkBook.prepare(folder.resolve("out"));
        MarkBook.Written written = book.write(folder.resolve("out"), new ResultFiles());

        assertThat(filled.csv()).isEqualTo(CANVAS_FILLED.replace("A,15,,-", "A,7,,-"));
        assertThat(listed(filled, "Not put"))
                .containsExactly("Ray, Bob (12): the work needs a look, so its mark is not final.");
        assertThat(folder.resolve("out/marks.csv"))
                .content()
                .contains("reason,student,id,late,needsALook\n")
                .endsWith(",\"Ray, Bob\",12,false,true\n");
        assertThat(book.describe()).extracting(MarkBook.Student::needsALook).containsExactly(false, true);
        assertThat(written.notInZip()).containsExactly("raybob_12_502_Pig");
        try (ZipFile zip = new ZipFile(written.zip().orElseThrow().toFile())) {
            assertThat(zip.stream().map(ZipEntry::getName)).containsExactly("leighada_11_501_feedback.txt");
        }
    }

    @Test
    void anExcusedStudentStaysSoAndAReplacedMarkIsListed() throws IOException {
        handIn(CANVAS_FILES[0], CANVAS_FILES[1], "ngcy_13_503_Pig.java");
        Gradebook.Filled filled = fill(CANVAS.replace(",,80.00", ",15.00,80.00")
                .replace("A,,,-", "A,EX,,-")
                .replace("cng,A,", "cng,A,95%"));

        assertThat(filled.csv()).contains("bray,A,EX,", "cng,A,15,");
        assertThat(listed(filled, "Not put")).containsExactly("Ray, Bob (12): the cell says EX. The mark would be 15.");
        assertThat(listed(filled, "Marks that replace")).containsExactly("Ng, Cy (13): 95% becomes 15.");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"10,00 | 7,5", "10.00 | 7.5", "1.000,00 | 750", "0.33 | 0.25", "0 | 3", "'' | 3"})
    void aMarkIsWrittenAsThePointsPossibleAre(String points, String mark) throws IOException {
        handIn(CANVAS_FILES);
        String start = "\ufeffStudent;ID;Section;Pig, part 1 (4711)\r\n    Points Possible;;;" + points
                + "\r\nLeigh, Ada;11;A;";

        assertThat(fill(start + "\r\n").csv()).isEqualTo(start + mark + "\r\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"pig", "Pig (4711)", "4711"})
    void theTeacherChoosesBetweenColumns(String choice) throws IOException {
        handIn(CANVAS_FILES);
        String two = "Student,ID,Section,Essay (4710),Pig (4711)\nAda,11,A,5,\n";

        assertThatThrownBy(() -> fill(two)).hasMessageContainingAll("--column", "Essay (4710)", "Pig (4711)");
        assertThatThrownBy(() -> open(two, Optional.of("Section")))
                .hasMessageContaining("No column that takes a mark is called 'Section'");
        assertThatThrownBy(() -> open(two.replace("Essay", "Pig"), Optional.of("Pig")))
                .hasMessageContaining("Several columns are called 'Pig'");
        assertThat(open(two, Optional.of(choice)).fill(marks()).csv()).endsWith("\nAda,11,A,5,3\n");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "Identifier,Full name,Status,Grade,Maximum grade,Grade can be changed,Last modified (grade) | Participant 71 | 2 days 3 hours late",
                "ID,Vollständiger Name,Status,Bewertung,Bestwertung,Bewertung kann geändert werden,Zuletzt geändert (Bewertung) | Teilnehmer/in71 | 2 Tage zu spät",
                "Identifiant,Nom complet,Statut,Note,Note maximale,La note peut être modifiée,Dernière modification (note) | Participant 71 | En retard de 2 jours",
                "A,B,C,D,E,F,G | 参加者71 | 5 mins late"
            })
    void moodlesWorksheetIsReadInAnyLanguage(String headings, String identifier, String status) throws IOException {
        handIn("Soren Odegard_71_assignsubmission_file/Pig.java", "Bob Late_72_assignsubmission_file/Pig.java");
        String sheet = headings + "\n" + identifier + ",Søren Ødegård,Submitted - " + status + ",,10.00,Yes,-\n"
                + identifier.replace("71", "72") + ",Bob Late,Submitted,,10.00,Yes,-\n";

        assertThat(fill(sheet).csv()).isEqualTo(sheet.replace(",,10", ",7.5,10"));
        assertThat(names()).containsExactly("Bob Late", "Søren Ødegård");
        assertThat(submissions.entries())
                .extracting(entry -> entry.author().late())
                .containsExactly(false, true);
    }

    @Test
    void aWorksheetThatExcelSavedGetsItsCommasBack() throws IOException {
        handIn("Ada Leigh_71_assignsubmission_file/Pig.java");

        assertThat(
                        fill("sep=;\r\nIdentifier;Full name;Status;Grade;Maximum Grade\r\nParticipant 71;Ada Leigh;Submitted;;10,00\r\n\r\n")
                                .csv())
                .isEqualTo(
                        "Identifier,Full name,Status,Grade,Maximum Grade\r\nParticipant 71,Ada Leigh,Submitted,\"7,5\",\"10,00\"\r\n");
    }

    @Test
    void moodlesEnglishColumnsMayBeInAnyOrder() throws IOException {
        handIn("Ada L_71_assignsubmission_file/Pig.java");

        assertThat(fill("Grade,Bonus,Full name,Identifier,Maximum Grade\n,2,Ada Leigh,Participant 71,8\n")
                        .csv())
                .endsWith("\n6,2,Ada Leigh,Participant 71,8\n");
        assertThat(names()).containsExactly("Ada Leigh");
    }

    @Test
    void anonymousWorkIsMarkedAndStaysAnonymous() throws IOException {
        handIn("Participant_71_assignsubmission_file/Pig.java");

        assertThat(fill("Identifier,Full name,Grade,Maximum Grade\nParticipant 71,Ada Leigh,,4\n")
                        .csv())
                .endsWith("Ada Leigh,3,4\n");
        assertThat(names()).containsExactly("Participant 71");
    }

    @Test
    void aGroupsNumberIsNotTakenForAStudents() throws IOException {
        handIn("Red team_71_assignsubmission_file/Pig.java");

        assertThatThrownBy(
                        () -> fill(
                                "Identifier,Full name,Status,Group,Grade\nParticipant 71,Ada Leigh,,Blue team,\nParticipant 72,Bob Ray,,Red team,\n"))
                .hasMessageContaining("The work of groups cannot be matched");
    }

    @ParameterizedTest
    @CsvSource({"Last Name, Username, Total Pts, up to", "Apellidos, Nombre de usuario, Puntos totales, hasta"})
    void blackboardsColumnIsTheOneThatTheDownloadNames(String last, String username, String total, String upTo)
            throws IOException {
        handIn(
                "Lab 3 Pig_a_leigh_attempt_2024-09-20-22-35-07_Pig.java",
                "Lab 3 Pig_bray_attempt_2024-09-20-22-35-07_Pig.java");
        String sheet = """
                "%s","First Name","%s","Total [%s: %s 1,000 Score] |1","Quiz [%3$s: 5 Score] |2","Lab 3: Pig [%3$s: 8 Score] |3"
                "Leigh","Ada","a_leigh","","4.00","Needs Grading"
                "Leigh","Al","leigh","","",""
                "Ray","Bob","BRay","","","Needs Grading"
                """.formatted(last, username, total, upTo);
        Path xls = Files.writeString(
                folder.resolve("gc.xls"), "\ufeff" + sheet.replace("\",\"", "\"\t\""), StandardCharsets.UTF_16LE);

        Gradebook.Filled filled = new Gradebook(xls, Optional.empty(), submissions).fill(marks());

        assertThat(filled.csv()).isEqualTo("\ufeff" + sheet.replace("Needs Grading", "6"));
        assertThat(listed(filled, "Handed in nothing")).containsExactly("Al Leigh (leigh)");
    }

    @Test
    void aBlackboardNameThatFitsTwoUsernamesFillsNeither() throws IOException {
        handIn("Pig_a_leigh_attempt_2024-09-20-22-35-07_Pig.java");
        Gradebook.Filled filled = fill("Username,Pig [Total Pts: 8] |3\na_leigh,\nleigh,\n");

        assertThat(filled.summary()).contains("0 marks");
        assertThat(listed(filled, "Not put")).singleElement().asString().contains("could belong to a_leigh or leigh");
    }

    private static final String BRIGHTSPACE = """
            OrgDefinedId,Username,Last Name,First Name,Pig Points Grade <Numeric MaxPoints:12 Weight:5>,End-of-Line Indicator
            #001,#aleigh,O'Leigh,Adá,,#
            #002,#js1,Smith,Jo,,#
            #003,#js2,Smith,Jo,,#
            #004,#bray,Ray,Bob,,#
            """;

    @Test
    void brightspaceMatchesByNameAndNeverGuesses() throws IOException {
        handIn(Stream.of("21-883 - OLeigh, Ada", "22-883 - Jo Smith", "23-883 - Bob Ray", "24-883 - Bob Ray")
                .map(start -> start + " - Sep 20, 2024 935 PM/Pig.java")
                .toArray(String[]::new));
        Gradebook.Filled filled = fill(BRIGHTSPACE);

        assertThat(filled.csv()).isEqualTo(BRIGHTSPACE.replace("Adá,,", "Adá,9,"));
        assertThat(listed(filled, "Not put"))
                .satisfiesExactly(
                        line -> assertThat(line).contains("could belong to Jo Smith (js1) or Jo Smith (js2)"),
                        line -> assertThat(line).contains("23-883", "2 submissions match the row of Bob Ray (bray)"),
                        line -> assertThat(line).contains("24-883"));
        assertThat(listed(filled, "Handed in nothing")).isEmpty();
        assertThat(submissions.entries().stream().map(Submission::name).map(marks().shownNames()))
                .containsExactly("Adá O'Leigh", "Jo Smith", "Bob Ray (23)", "Bob Ray (24)");
    }

    @Test
    void aUsernameTellsNamesakesApart() throws IOException {
        handIn(
                "22-883 - js2 Jo Smith - Sep 20, 2024 935 PM/Pig.java",
                "29-883 - bray9 Bob Ray - Sep 20, 2024 935 PM/Pig.java");

        assertThat(fill(BRIGHTSPACE).csv()).isEqualTo(BRIGHTSPACE.replace("js2,Smith,Jo,,", "js2,Smith,Jo,9,"));
    }

    @Test
    void aPlainFolderIsMatchedByIdUsernameOrWholeName() throws IOException {
        handIn("11.java", "bray/Pig.java", "Cy_Ng.java", "Ada.java");
        Gradebook.Filled filled = fill(CANVAS);

        assertThat(filled.csv()).isEqualTo(CANVAS_FILLED.replace("cng,A,", "cng,A,15"));
        assertThat(listed(filled, "Not put")).singleElement().asString().startsWith("Ada.java: it matches no row");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "'' | nothing in this file",
                "Name,Mark/Ada,3 | does not hold the headings",
                "Marks for 2024/Student,ID,Section,Pig (1)/Ada,11,A, | nothing above its headings",
                "Student,ID,Section,Pig (1) | has no students",
                "Student,ID,Section/Ada,11,A | No column of this gradebook takes a mark",
                "Student,ID,Section,Pig (1)/Leigh, Ada,11,A,5 | 'Leigh' has more cells",
                "Student,ID,Section,Pig (1)/\"Ada,11,A, | quotation mark",
                "Student,ID,Section,Pig (1)/Points Possible,,,1.000/Ada,11,A, | can be read in two ways",
                "Student,ID,Section,Pig (1)/Ada,99,A, | No submission matches",
                "Student,ID,Section,Pig (1)/Out of,,,20/Ada,11,A, | Points Possible",
                "Identifier,Grade,Maximum grade/Participant 11,,20/Participant 12,, | not the same number in every row",
                "Identifier,Full name,Grade/Participant 11,Ada, | from Moodle, but the submissions are from Canvas",
                "Marks,,,,,,/ID,Name,Status,Note,Max,Open,Time/Participant 11,Ada,,,10,Yes,- | nothing above its headings",
                "Identifier,Full name,Grade,Scale/Participant 11,Ada,,Good | graded on a scale"
            })
    void aGradebookThatCannotBeFilledIsRefused(String lines, String reason) throws IOException {
        handIn(CANVAS_FILES);

        assertThatThrownBy(() -> fill(lines.replace('/', '\n')))
                .isInstanceOf(RollcallException.class)
                .hasMessageContainingAll("export.csv: ", reason);
    }

    @Test
    void aWorkbookOrAnOldEncodingIsRefused() throws IOException {
        Path old = Files.writeString(folder.resolve("old.csv"), CANVAS, StandardCharsets.ISO_8859_1);

        assertThatThrownBy(() -> new Gradebook(old, Optional.empty(), submissions))
                .hasMessageContaining("\"CSV UTF-8\"");
    }
}
