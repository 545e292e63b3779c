package dev.rollcall.classroom.internal.submission;

import dev.rollcall.classroom.shared.PlayerSource.SampleLimit;
import dev.rollcall.classroom.shared.SubmissionRunner;
import dev.rollcall.core.Dice;
import dev.rollcall.core.Player;
import dev.rollcall.core.Result;
import dev.rollcall.core.plugin.Seat;
import dev.rollcall.core.search.Evaluating;
import dev.rollcall.core.shared.Setup;
import dev.rollcall.sandbox.shared.Child;
import dev.rollcall.sandbox.shared.Forfeit;
import dev.rollcall.sandbox.shared.Isolation;
import dev.rollcall.sandbox.shared.Job;
import dev.rollcall.sandbox.shared.Limits;
import dev.rollcall.sandbox.shared.MessageReader;
import dev.rollcall.sandbox.shared.MessageWriter;
import dev.rollcall.sandbox.shared.ValueWriter;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A submitted player for one game's rules, running in its own child JVM. Views are sent to the child, and only the
 * indexes of actions come back. Any method may throw {@link Forfeit}, and after that every method throws the same.
 */
public final class RemotePlayer implements SubmissionRunner.RunningPlayer {
    /** How many instances of the player its child holds, and so how many games it can be in at once. */
    static final int SLOTS = 128;

    /** A child's time is measured in clock ticks, which are too coarse to judge its speed on fewer decisions. */
    private static final int ENOUGH_TO_JUDGE = 100;

    /** A decision for one instance of the player. */
    record Question(Instance instance, Object view, List<?> legal) {}

    /** One instance of the player. The child makes it when it is first asked. */
    final class Instance implements Player<Object, Object>, Evaluating<Object> {
        private final int slot;
        private final int seat;
        private final long seed;

        private Instance(int slot, int seat, long seed) {
            this.slot = slot;
            this.seat = seat;
            this.seed = seed;
        }

        @Override
        public Object choose(Object view, List<Object> legal) {
            return legal.get(ask(List.of(new Question(this, view, legal)))[0]);
        }

        @Override
        public void finished(Object view, Result result) {
            if (listens) {
                MessageWriter request = about(PlayerJob.Errand.FINISH, this, view);
                values.write(List.of(result.scores(), result.winners()), request);
                exchange(request, reply -> reply);
            }
        }

        /** It is NaN if the player gives no values. */
        @Override
        public double value(Object view) {
            return exchange(
                    about(PlayerJob.Errand.VALUE, this, view), reply -> Double.longBitsToDouble(reply.number()));
        }
    }

    private final Setup setup;
    private final String name;
    private final Child child;
    private final Limits limits;
    private final MessageWriter loading;
    private ValueWriter values = new ValueWriter();
    private long answered;

    /** Whether the player does anything when it is told how a game has ended. Most do not, which saves a round trip. */
    private volatile boolean listens;

    private final @Nullable Instance[] held = new Instance[SLOTS];
    private final AtomicInteger made = new AtomicInteger();
    private volatile @Nullable Forfeit forfeit;

    private RemotePlayer(Setup setup, String name, Child child, Limits limits, MessageWriter loading) {
        this.limits = limits;
        this.loading = loading;
        this.setup = setup;
        this.name = name;
        this.child = child;
    }

    /** Starts a child and loads the player in it, for the rules and the number of seats of this set-up. */
    public static RemotePlayer start(CompiledEntry player, Setup setup, Isolation isolation) {
        return start(player, setup, isolation.limits(), player.suited(isolation)::start);
    }

    static RemotePlayer start(
            CompiledEntry player,
            Setup setup,
            Limits limits,
            BiFunction<Class<? extends Job>, List<Path>, Child> starter) {
        Child child = starter.apply(
                PlayerJob.class,
                Stream.concat(PlayerJob.gameJar(player, setup), Stream.of(player.jar()))
                        .toList());
        try {
            MessageWriter loading = PlayerJob.loading(player, setup);
            child.ask(loading);
            return new RemotePlayer(setup, player.submission().name(), child, limits, loading);
        } catch (RuntimeException e) {
            child.close();
            throw e;
        }
    }

    /** Loads the player again, so that it remembers nothing, not even in a static field. */
    public synchronized void forget() {
        child.beginTask();
        exchange(loading, reply -> reply);
        values = new ValueWriter();
        Arrays.fill(held, null);
    }

    @Override
    public SampleLimit pace(int allowances) {
        Duration chargedBefore = child.charged();
        long answeredBefore = answered;
        return new SampleLimit() {
            @Override
            public boolean isQuick() {
                long decisions = answered - answeredBefore;
                return decisions >= ENOUGH_TO_JUDGE
                        && charged().compareTo(limits.quickDecision().multipliedBy(decisions)) <= 0;
            }

            @Override
            public boolean isSpent() {
                return !isQuick() && charged().compareTo(limits.step().multipliedBy(allowances)) > 0;
            }

            private Duration charged() {
                return child.charged().minus(chargedBefore);
            }
        };
    }

    /** An ordinary player, for which each decision is a round trip. {@link Sample#play} is far faster for many games. */
    @Override
    public Player<Object, Object> create(Seat seat) {
        child.beginTask();
        return instance(nextSlot(), seat.number(), seat.dice());
    }

    /** The instance gets its own dice, with a seed from which the game's seed cannot be worked out. */
    Instance instance(int slot, int seat, Dice dice) {
        return new Instance(
                slot, seat, (long) dice.roll(Integer.MAX_VALUE) << Integer.SIZE | dice.roll(Integer.MAX_VALUE));
    }

    private int nextSlot() {
        return Math.floorMod(made.getAndIncrement(), SLOTS);
    }

    /** What one fresh instance in this seat does at each of these views, in one round trip. */
    public <V, A> List<A> choices(int seat, List<V> views, List<List<A>> legal) {
        child.beginTask();
        Instance instance = instance(nextSlot(), seat, Dice.seeded(setup.seed()));
        int[] choices = ask(IntStream.range(0, views.size())
                .mapToObj(i -> new Question(instance, views.get(i), legal.get(i)))
                .toList());
        return IntStream.range(0, choices.length)
                .mapToObj(i -> legal.get(i).get(choices[i]))
                .toList();
    }

    /** For each question, the index of the chosen action in its list. */
    synchronized int[] ask(List<Question> questions) {
        MessageWriter request = new MessageWriter().choice(PlayerJob.Errand.CHOOSE);
        List<?> legal = List.of();
        for (Question question : questions) {
            writeInstanceAndView(question.instance(), question.view(), request);
            // The list is sent only when it changes: it is often the same, and would be a third of the message.
            boolean differs = !question.legal().equals(legal);
            request.flag(differs);
            if (differs) {
                legal = question.legal();
                values.write(legal, request);
            }
        }
        answered += questions.size();
        return exchange(request, reply -> {
            int[] choices = answers(reply, questions);
            listens = reply.flag();
            return choices;
        });
    }

    private MessageWriter about(PlayerJob.Errand errand, Instance instance, Object view) {
        MessageWriter request = new MessageWriter().choice(errand);
        writeInstanceAndView(instance, view, request);
        return request;
    }

    @SuppressWarnings("ReferenceEquality")
    private synchronized void writeInstanceAndView(Instance instance, Object view, MessageWriter request) {
        boolean isNew = held[instance.slot] != instance;
        request.number(instance.slot).flag(isNew);
        if (isNew) {
            held[instance.slot] = instance;
            request.number(instance.seat).number(instance.seed);
        }
        values.write(view, request);
    }

    static int[] answers(MessageReader reply, List<Question> questions) {
        int[] choices = new int[questions.size()];
        Arrays.setAll(choices, i -> reply.below(questions.get(i).legal().size()));
        return choices;
    }

    void write(Object value, MessageWriter request) {
        values.write(value, request);
    }

    <T> T exchange(MessageWriter request, Function<MessageReader, T> reading) {
        Forfeit earlier = forfeit;
        if (earlier != null) {
            throw earlier;
        }
        try {
            return reading.apply(child.ask(request));
        } catch (Forfeit fault) {
            forfeit = fault;
            throw fault;
        }
    }

    Setup setup() {
        return setup;
    }

    String name() {
        return name;
    }

    Limits limits() {
        return limits;
    }

    void beginTask() {
        child.beginTask();
    }

    @Override
    public Optional<Forfeit> forfeit() {
        return Optional.ofNullable(forfeit);
    }

    @Override
    public String takePrinted() {
        return child.takePrinted();
    }

    @Override
    public void close() {
        child.close();
    }
}
