package dev.rollcall.sandbox.internal.external;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import dev.rollcall.core.Dice;
import dev.rollcall.core.RollcallException;
import dev.rollcall.core.shared.Words;
import dev.rollcall.sandbox.shared.Forfeit;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** A running program that speaks the protocol. It has one request at a time. */
public final class ExternalProgram {
    /** The version of the protocol. */
    private static final int PROTOCOL = 1;

    private static final JsonFactory JSON = new JsonFactoryBuilder()
            .enable(JsonWriteFeature.ESCAPE_NON_ASCII)
            .rootValueSeparator("")
            .build();

    /** Writes the members of a request that follow its type. */
    interface Request {
        void write(JsonGenerator out) throws IOException;
    }

    /** A solver may stop a player by throwing from its dice. That must wait until the program has finished its reply. */
    private static final class GuardedDice implements Dice {
        private final Dice real;
        private final Dice standIn = Dice.seeded(0);
        private @Nullable RuntimeException failure;

        GuardedDice(Dice real) {
            this.real = real;
        }

        @Override
        public int roll(int sides) {
            try {
                return (failure == null ? real : standIn).roll(sides);
            } catch (RuntimeException e) {
                failure = e;
                return standIn.roll(sides);
            }
        }

        void throwAnyFailure() {
            if (failure != null) {
                throw failure;
            }
        }
    }

    private final Process process;
    private final JsonGenerator out;
    private final LineReader in;
    private @Nullable List<?> abilities;
    private volatile boolean working;
    private volatile long askedAt;

    ExternalProgram(Process process) throws IOException {
        this.process = process;
        this.out = JSON.createGenerator(process.getOutputStream());
        this.in = new LineReader(process.getInputStream());
    }

    /** Starts a program. What it writes to standard error is dropped, unless the command sends that somewhere. */
    public static ExternalProgram start(ProcessBuilder command) {
        command.redirectInput(Redirect.PIPE).redirectOutput(Redirect.PIPE);
        if (command.redirectError().equals(Redirect.PIPE)) {
            command.redirectError(Redirect.DISCARD);
        }
        try {
            ExternalProgram program = new ExternalProgram(command.start());
            RunningPrograms.add(program);
            return program;
        } catch (IOException e) {
            throw new RollcallException(
                    "The program " + Words.quote(command.command().get(0)) + " cannot be started: " + Words.reason(e)
                            + ".",
                    e);
        }
    }

    /** Whether it answers requests of this type. The first call greets the program, which then loads the player. */
    synchronized boolean can(String type) {
        if (abilities == null) {
            try {
                JsonLine reply =
                        ask("hello", json -> json.writeNumberField("protocol", PROTOCOL), Dice.seeded(0), index -> {});
                if (reply.wholeNumber("protocol") != PROTOCOL) {
                    throw ExternalFailure.garbled("it speaks version " + reply.text("protocol")
                            + " of the protocol, and Rollcall speaks version " + PROTOCOL);
                }
                abilities = reply.list("can");
            } catch (ExternalFailure failure) {
                end();
                throw failure;
            }
        }
        return abilities.contains(type);
    }

    /**
     * Sends a request, and gives the reply. Until then the program may print, roll the dice, and say which question it has
     * come to.
     */
    synchronized JsonLine ask(String type, Request request, Dice dice, IntConsumer progress) {
        GuardedDice guarded = new GuardedDice(dice);
        askedAt = System.nanoTime();
        working = true;
        JsonLine reply;
        try {
            requireNoOtherReply();
            out.writeStartObject();
            out.writeStringField("type", type);
            request.write(out);
            send();
            reply = awaitReply(guarded, progress);
            requireNoOtherReply();
        } catch (IOException e) {
            end();
            throw ExternalFailure.of(Forfeit.Cause.QUIT, "its process ended without an answer");
        } catch (RuntimeException e) {
            // The exchange is unfinished, so a later line could be taken for the answer to another request.
            end();
            throw e;
        } finally {
            working = false;
        }
        guarded.throwAnyFailure();
        if (reply.has("error")) {
            throw ExternalFailure.of(reply);
        }
        return reply;
    }

    private JsonLine awaitReply(Dice dice, IntConsumer progress) throws IOException {
        while (true) {
            JsonLine line = in.next();
            if (line.has("print")) {
                System.out.print(line.text("print"));
            } else if (line.has("working")) {
                progress.accept(line.wholeNumber("working"));
            } else if (line.has("roll")) {
                roll(line.wholeNumber("roll"), dice);
            } else {
                return line;
            }
        }
    }

    private void roll(int sides, Dice dice) throws IOException {
        if (sides < 1) {
            throw ExternalFailure.garbled("it rolled a die with " + sides + " sides");
        }
        out.writeStartObject();
        out.writeNumberField("face", dice.roll(sides));
        send();
    }

    /** Between requests, another thread of the program may still print or report progress. */
    private void requireNoOtherReply() throws IOException {
        while (in.hasMore()) {
            JsonLine line = in.next();
            if (line.has("print")) {
                System.out.print(line.text("print"));
            } else if (!line.has("working")) {
                throw ExternalFailure.garbled("it wrote more than one reply to a request");
            }
        }
    }

    private void send() throws IOException {
        out.writeEndObject();
        out.writeRaw('\n');
        out.flush();
    }

    boolean hasBeenWorkingFor(long nanos) {
        return working && System.nanoTime() - askedAt > nanos;
    }

    Optional<Duration> processorTime() {
        return process.info().totalCpuDuration();
    }

    public boolean hasEnded() {
        return !process.isAlive();
    }

    void end() {
        process.descendants().forEach(ProcessHandle::destroyForcibly);
        process.destroyForcibly().onExit().join();
    }
}
