package dev.rollcall.sandbox.internal.program;

import dev.rollcall.core.shared.Faults;
import dev.rollcall.core.shared.Words;
import dev.rollcall.sandbox.shared.ProgramScript;
import dev.rollcall.sandbox.shared.Transcript;
import dev.rollcall.sandbox.shared.Transcript.Ending;
import dev.rollcall.sandbox.shared.Transcript.Sign;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One run of a plain program, inside the child JVM. It hands out the script's faces and answers, and notes what happens. */
final class ProgramRun implements Chance.Faces {
    private static final int MOST_BYTES_AT_ONCE = 100_000;
    private static final int MOST_BYTES = 4 << 20;
    private static final int BYTES_KEPT_OF_ENDLESS = 600;
    private static final int MOST_LOOPS_IN_A_TRIAL = 1_000_000;
    private static final int MOST_FRAMES = 4;

    /** The student's code, called by reflection. */
    interface Work {
        void run() throws ReflectiveOperationException;
    }

    /** Ends a run from inside the program's code. It is an Error, so that {@code catch (Exception e)} lets it pass. */
    static final class Stop extends Error {
        private static final long serialVersionUID = 1;

        Stop() {
            super(null, null, false, false);
        }
    }

    private static volatile @Nullable ProgramRun current;

    private final ProgramScript script;
    private final Thread thread = Thread.currentThread();
    private final Set<Sign> signs;
    private final List<Transcript.Happening> events = new ArrayList<>();
    private final ByteArrayOutputStream printed = new ByteArrayOutputStream();
    private final RandomGenerator unusedFaces = new SplittableRandom(1);
    private Chance chance;
    private ByteBuffer line = ByteBuffer.allocate(0);
    private int facesTaken;
    private int answersTaken;
    private int bytesInAll;
    private int loops;
    private boolean settingUp;
    private boolean lastFaceWasTaken;
    private boolean inputIsClosed;
    private @Nullable Ending ending;
    private String detail = "";
    private long question;

    private ProgramRun(ProgramScript script, Set<Sign> signs) {
        this.script = script;
        this.signs = new HashSet<>(signs);
        this.chance = new Chance.Scripted(script.sides(), this);
    }

    static ProgramRun begin(ProgramScript script, Set<Sign> signs) {
        ProgramRun run = new ProgramRun(script, signs);
        current = run;
        return run;
    }

    static ProgramRun current() {
        return Objects.requireNonNull(current);
    }

    Chance chance() {
        return chance;
    }

    void leaveToChance(long seed) {
        chance = new Chance.Seeded(seed);
    }

    /** While an object is being made for a step, its dice take none of the script's faces. */
    void settingUp(boolean now) {
        settingUp = now;
    }

    @Override
    public int next() {
        requireOwnThread();
        Sites sites = new Sites();
        long site = sites.isInAConstructor() ? sites.number() : 0;
        lastFaceWasTaken = !settingUp && !script.ignoredSites().contains(site);
        if (!lastFaceWasTaken) {
            return unusedFaces.nextInt(script.sides()) + 1;
        }
        if (facesTaken == script.faces().size()) {
            throw stop(Ending.WANTS_A_DIE, "");
        }
        int face = script.faces().get(facesTaken++);
        note(new Transcript.Thrown(face, site));
        return face;
    }

    @Override
    public synchronized void putBack() {
        if (lastFaceWasTaken && events.get(events.size() - 1) instanceof Transcript.Thrown) {
            events.remove(events.size() - 1);
            facesTaken--;
        }
        lastFaceWasTaken = false;
    }

    @Override
    public boolean anyTaken() {
        return facesTaken > 0;
    }

    @Override
    public void noteSign(Sign sign) {
        signs.add(sign);
    }

    /** What is left of the current line of input, or else the next line. */
    ByteBuffer typed() throws IOException {
        requireOwnThread();
        if (inputIsClosed) {
            signs.add(Sign.READ_CLOSED_INPUT);
            throw new IOException("Stream closed");
        }
        if (!line.hasRemaining()) {
            if (answersTaken == script.answers().size()) {
                throw stopAtQuestion(new Sites());
            }
            String answer = script.answers().get(answersTaken++);
            note(new Transcript.Answered(answer));
            line = ByteBuffer.wrap((answer + "\n").getBytes(StandardCharsets.UTF_8));
        }
        return line;
    }

    private Stop stopAtQuestion(Sites sites) {
        question = sites.number();
        if (sites.isReadingANumber()) {
            signs.add(Sign.WANTS_A_NUMBER);
        }
        return stop(Ending.WANTS_AN_ANSWER, "");
    }

    int unread() {
        return line.remaining();
    }

    void closeInput() {
        inputIsClosed = true;
    }

    synchronized void print(byte[] bytes, int offset, int length) {
        requireRunning();
        if (chance instanceof Chance.Seeded) {
            // What a die prints in many thousands of rolls is not kept.
            return;
        }
        printed.write(bytes, offset, length);
        bytesInAll += length;
        if (printed.size() > MOST_BYTES_AT_ONCE || bytesInAll > MOST_BYTES) {
            byte[] start = Arrays.copyOf(printed.toByteArray(), Math.min(printed.size(), BYTES_KEPT_OF_ENDLESS));
            printed.reset();
            printed.writeBytes(start);
            throw stop(
                    Ending.ENDLESS, "It goes on printing without end. Look for a loop whose condition never changes.");
        }
    }

    void loop() {
        if (script.trial() && answersTaken == script.answers().size() && ++loops > MOST_LOOPS_IN_A_TRIAL) {
            throw stop(
                    Ending.ENDLESS, "It goes round a loop without end. Look for a loop whose condition never changes.");
        }
    }

    synchronized void note(Transcript.Happening event) {
        requireRunning();
        notePrinted();
        events.add(event);
        loops = 0;
    }

    private void notePrinted() {
        if (printed.size() > 0) {
            events.add(new Transcript.Printed(printed.toString(StandardCharsets.UTF_8)));
            printed.reset();
        }
    }

    private void requireOwnThread() {
        requireRunning();
        if (!Thread.currentThread().equals(thread)) {
            throw stop(
                    Ending.CANNOT_BE_DRIVEN, "It uses a thread of its own, so the order of its steps is not certain.");
        }
    }

    synchronized void requireRunning() {
        if (ending != null) {
            throw new Stop();
        }
    }

    /** Notes how the run ends, unless it has ended already. The caller throws the result. */
    synchronized Stop stop(Ending how, String more) {
        if (ending == null) {
            ending = how;
            detail = more;
        }
        return new Stop();
    }

    /** Runs the work, and says what happened. */
    Transcript finish(Work work) {
        try {
            work.run();
        } catch (ReflectiveOperationException | LinkageError | Stop thrown) {
            crashed(
                    thrown instanceof InvocationTargetException || thrown instanceof ExceptionInInitializerError
                            ? Objects.requireNonNullElse(thrown.getCause(), thrown)
                            : thrown);
        }
        synchronized (this) {
            ending = Objects.requireNonNullElse(ending, Ending.ENDED);
            notePrinted();
            return new Transcript(List.copyOf(events), ending, detail, question, Set.copyOf(signs));
        }
    }

    private void crashed(Throwable thrown) {
        Throwable root =
                thrown instanceof ExceptionInInitializerError && thrown.getCause() != null ? thrown.getCause() : thrown;
        if (root instanceof OutOfMemoryError full) {
            throw full;
        }
        if (root instanceof Stop) {
            return;
        }
        String what = root.toString().lines().findFirst().orElse("");
        String frames = Faults.ownFrames(root).stream()
                .limit(MOST_FRAMES)
                .map(frame -> "\n  at " + Faults.describe(frame))
                .collect(Collectors.joining());
        Stop unused = Arrays.stream(root.getStackTrace())
                        .anyMatch(frame -> "java.desktop".equals(frame.getModuleName()))
                ? stop(Ending.CANNOT_BE_DRIVEN, "It opens a window, and Rollcall can drive only a console program.")
                : stop(Ending.CRASHED, Words.cut(what, 300) + frames);
    }
}
