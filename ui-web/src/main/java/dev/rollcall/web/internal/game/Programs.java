package dev.rollcall.web.internal.game;

import dev.rollcall.classroom.shared.Submission;
import dev.rollcall.classroom.shared.SubmissionRunner;
import dev.rollcall.classroom.shared.SubmissionRunner.RunningPlayer;
import dev.rollcall.core.match.Lineup;
import dev.rollcall.core.shared.Setup;
import dev.rollcall.web.internal.http.Refusal;
import dev.rollcall.web.internal.http.ServerLimits;
import dev.rollcall.web.internal.http.WorkQueue;
import dev.rollcall.web.internal.store.GameStore.SeatedProgram;
import dev.rollcall.web.internal.store.SourceFiles;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;

/** Starts the child JVMs in which students' code plays a seat, and limits how many there are. */
public final class Programs {
    private final SubmissionRunner runner;
    private final WorkQueue queue;
    private final Semaphore room = new Semaphore(ServerLimits.RUNNING_PROGRAMS);

    public Programs(SubmissionRunner runner, WorkQueue queue) {
        this.runner = runner;
        this.queue = queue;
    }

    /** The programs of one game, by seat. */
    final class Running implements AutoCloseable {
        private final SourceFiles files = new SourceFiles();
        private final Map<Integer, RunningPlayer> players = new ConcurrentHashMap<>();
        private final AtomicInteger reserved;

        private Running(int count) {
            reserved = new AtomicInteger(count);
        }

        /** The game, with these programs in place of the computer players that its save names for their seats. */
        Lineup<?, ?, ?> lineup(Setup setup) {
            return setup.lineup(setup.ruleSet(), seat -> {
                RunningPlayer program = players.get(seat);
                return program == null ? setup.seats().get(seat)::create : program::create;
            });
        }

        /** The seat whose program has forfeited, if one has. */
        Optional<Integer> failedSeat() {
            return players.entrySet().stream()
                    .filter(each -> each.getValue().forfeit().isPresent())
                    .map(Map.Entry::getKey)
                    .findFirst();
        }

        @Override
        public void close() {
            int count = reserved.getAndSet(0);
            if (count > 0) {
                players.values().forEach(RunningPlayer::close);
                files.close();
                room.release(count);
            }
        }
    }

    /**
     * Compiles and loads one or more programs. It waits for its turn in the queue of work.
     *
     * @throws Forfeit if one of them cannot be compiled or loaded
     */
    Running start(String person, List<SeatedProgram> programs, Setup setup) {
        if (!room.tryAcquire(programs.size())) {
            throw Refusal.tooMany("At most " + ServerLimits.RUNNING_PROGRAMS
                    + " students' players can be in games at once. Try again in a minute.");
        }
        Running running = new Running(programs.size());
        try {
            return queue.run(person, () -> {
                for (SeatedProgram program : programs) {
                    Submission code =
                            running.files.add(setup.names().name(program.seat()), program.language(), program.source());
                    running.players.put(program.seat(), runner.start(code, setup));
                }
                return running;
            });
        } catch (RuntimeException e) {
            running.close();
            throw e;
        }
    }
}
