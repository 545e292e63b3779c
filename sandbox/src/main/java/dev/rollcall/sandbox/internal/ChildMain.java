package dev.rollcall.sandbox.internal;

import dev.rollcall.core.PluginException;
import dev.rollcall.core.RollcallException;
import dev.rollcall.core.shared.Faults;
import dev.rollcall.core.shared.Words;
import dev.rollcall.sandbox.internal.external.RunningPrograms;
import dev.rollcall.sandbox.shared.Child;
import dev.rollcall.sandbox.shared.Forfeit;
import dev.rollcall.sandbox.shared.Job;
import dev.rollcall.sandbox.shared.MessageReader;
import dev.rollcall.sandbox.shared.MessageWriter;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.SocketChannel;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.ServiceConfigurationError;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The main class of a child JVM. It passes requests to its job, and reports any failure to the parent as it exits. */
public final class ChildMain implements Job.Steps {
    private record Step(long number, Supplier<String> position) {}

    private static volatile @Nullable ChildMain running;

    private final Connection connection;
    private final Thread worker = Thread.currentThread();
    private volatile Step step = new Step(0, () -> "");
    private volatile boolean working;
    private volatile int roomToPrint = Child.MOST_PRINTED;
    private long steps;

    /** Memory that is released when the heap is full, to leave room for reporting that. */
    @SuppressWarnings("UnusedVariable")
    private volatile byte @Nullable [] reserve = new byte[4 << 20];

    private ChildMain(Connection connection) {
        this.connection = connection;
    }

    /** The arguments are the parent's socket, the class of the job, and any {@link CopiedPaths}. */
    public static void main(String[] args) throws IOException {
        // Standard input is a pipe that nobody writes to. It ends when the parent does, however the parent ends.
        InputStream lifeline = new FileInputStream(FileDescriptor.in);
        Child.daemon(() -> haltAtEndOf(lifeline)).start();
        CopiedPaths copies = CopiedPaths.fromArguments(List.of(args).subList(2, args.length));
        ChildMain child = new ChildMain(new Connection(
                SocketChannel.open(UnixDomainSocketAddress.of(args[0])), Integer.MAX_VALUE, copies::forChild));
        running = child;
        child.serve(args[1]);
    }

    /** Ends this child at once, so that submitted code cannot catch the forfeit. In any other JVM it only returns it. */
    public static Forfeit endWith(Forfeit forfeit) {
        ChildMain child = running;
        if (child != null) {
            child.giveUp(forfeit.cause(), forfeit.what(), forfeit.details());
        }
        return forfeit;
    }

    private void serve(String jobClass) {
        replaceStandardStreams();
        Runtime.getRuntime()
                .addShutdownHook(new Thread(() -> giveUp(
                        Forfeit.Cause.EXIT, "it ended its process", "Return an answer, and leave System.exit out.")));
        Child.daemon(this::beat).start();
        try {
            Constructor<? extends Job> maker =
                    Class.forName(jobClass).asSubclass(Job.class).getDeclaredConstructor();
            maker.setAccessible(true);
            Job job = maker.newInstance();
            while (true) {
                Connection.Frame frame = connection.receive();
                if (frame.kind() == Connection.Kind.PRINT_AGAIN) {
                    roomToPrint = Child.MOST_PRINTED;
                    continue;
                }
                MessageReader request = frame.message();
                MessageWriter reply = new MessageWriter();
                begin(() -> "");
                working = true;
                job.answer(request, reply, this);
                working = false;
                send(Connection.Kind.REPLY, reply);
            }
        } catch (Throwable thrown) {
            reserve = null;
            giveUp(thrown);
        }
    }

    @Override
    public void begin(Supplier<String> position) {
        step = new Step(++steps, position);
    }

    private void replaceStandardStreams() {
        PrintStream capped = new PrintStream(new Capped(), true, StandardCharsets.UTF_8);
        System.setOut(capped);
        System.setErr(capped);
        System.setIn(new InputStream() {
            @Override
            public int read() {
                // Throwing would not do: Scanner and many students swallow the exception.
                giveUp(
                        Forfeit.Cause.INPUT,
                        "it waited for typing",
                        "Nobody is at the keyboard. Decide from the view alone.");
                return -1;
            }

            @Override
            public int read(byte[] bytes, int offset, int length) {
                return read();
            }
        });
    }

    private void beat() {
        while (true) {
            LockSupport.parkNanos(TimeMeter.TICK.toNanos());
            try {
                if (working) {
                    Step now = step;
                    boolean asleep = RunningPrograms.areAsleep() || worker.getState() != Thread.State.RUNNABLE;
                    send(
                            Connection.Kind.HEARTBEAT,
                            new MessageWriter()
                                    .number(now.number())
                                    .flag(asleep)
                                    .number(processorTime().toMillis())
                                    .text(words(now)));
                }
            } catch (OutOfMemoryError e) {
                // The worker thread will run out of memory too, and will report it.
            } catch (IOException e) {
                halt();
            }
        }
    }

    private static Duration processorTime() {
        return ProcessHandle.current()
                .info()
                .totalCpuDuration()
                .orElse(Duration.ZERO)
                .plus(RunningPrograms.processorTime());
    }

    private void giveUp(Throwable thrown) {
        Throwable root = thrown;
        for (int depth = 0; depth < 10 && root.getCause() != null && isWrapper(root); depth++) {
            root = root.getCause();
        }
        String frames = Faults.ownFrames(root).stream()
                .map(frame -> "  at " + Faults.describe(frame) + "\n")
                .collect(Collectors.joining());
        if (root instanceof Forfeit forfeit) {
            giveUp(forfeit.cause(), forfeit.what(), forfeit.details());
        } else if (root instanceof OutOfMemoryError) {
            giveUp(
                    Forfeit.Cause.MEMORY,
                    "it filled its heap",
                    frames + "Look for a list or an array that grows without end.");
        } else if (root instanceof RollcallException refusal) {
            String[] lines = (refusal.getMessage() + "\n").split("\n", 2);
            giveUp(Forfeit.Cause.EXCEPTION, lines[0], lines[1] + frames);
        } else {
            giveUp(Forfeit.Cause.EXCEPTION, Faults.words(root), frames);
        }
    }

    private static boolean isWrapper(Throwable thrown) {
        return thrown instanceof PluginException
                || thrown instanceof InvocationTargetException
                || Faults.isFailedInitialiser(thrown)
                || thrown instanceof ServiceConfigurationError;
    }

    private void giveUp(Forfeit.Cause cause, String what, String details) {
        try {
            boolean hasPosition = cause != Forfeit.Cause.UNUSABLE && cause != Forfeit.Cause.COMPILE_ERROR;
            // Each part is shortened separately, so that a long message cannot push the position out.
            String line = Words.cut(what, Conversation.LONGEST_LINE / 2 - 10) + " " + (hasPosition ? words(step) : "");
            send(
                    Connection.Kind.FORFEIT,
                    new MessageWriter()
                            .choice(cause)
                            .text(line)
                            .text(Words.cut(details, Conversation.LONGEST_DETAILS)));
        } catch (IOException e) {
            // The parent has gone, so there is nobody to tell.
        } finally {
            halt();
        }
    }

    private static String words(Step step) {
        try {
            return Words.cut(step.position().get(), Conversation.LONGEST_LINE / 2);
        } catch (RuntimeException e) {
            return "";
        }
    }

    private void send(Connection.Kind kind, MessageWriter message) throws IOException {
        // A channel closes if it is used by a thread that submitted code has left interrupted.
        boolean unused = Thread.interrupted();
        connection.send(kind, message);
    }

    private static void haltAtEndOf(InputStream lifeline) {
        try {
            int unused = lifeline.read();
        } catch (IOException e) {
            // A broken pipe also means that the parent has ended.
        } finally {
            halt();
        }
    }

    private static void halt() {
        try {
            ProcessHandle.current().descendants().forEach(ProcessHandle::destroyForcibly);
        } finally {
            Runtime.getRuntime().halt(1);
        }
    }

    /** Passes on the start of what is printed and drops the rest, so that endless printing costs little. */
    private final class Capped extends OutputStream {

        @Override
        public void write(int oneByte) throws IOException {
            write(new byte[] {(byte) oneByte}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int offset, int length) throws IOException {
            int room = roomToPrint;
            int count = Math.min(length, room);
            if (count > 0) {
                roomToPrint = room - count;
                send(
                        Connection.Kind.PRINTED,
                        new MessageWriter().bytes(Arrays.copyOfRange(bytes, offset, offset + count)));
            }
        }
    }
}
