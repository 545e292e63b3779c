package dev.rollcall.classroom.internal.submission;

import dev.rollcall.classroom.shared.PlayerSource;
import dev.rollcall.classroom.shared.PlayerSource.SampleLimit;
import dev.rollcall.classroom.shared.Sample;
import dev.rollcall.core.Dice;
import dev.rollcall.core.Player;
import dev.rollcall.core.Result;
import dev.rollcall.core.RuleSet;
import dev.rollcall.core.match.Lineup;
import dev.rollcall.core.match.Match;
import dev.rollcall.core.shared.Interruption;
import dev.rollcall.core.shared.SeededDice;
import dev.rollcall.core.shared.Setup;
import dev.rollcall.sandbox.shared.Limits;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Plays many matches at once, each up to its next question for a child JVM, so that one round trip answers them all.
 * Until the players have shown that they are quick, only one match is played at a time.
 */
public final class SideBySide<S, V, A> {

    /** A sample stops after this many unfinished games, so that the players do not use up their time on more. */
    private static final int MOST_UNFINISHED = 8;

    private record Lane<S, V, A>(int slot, Match<S, V, A> match, List<RemotePlayer.@Nullable Instance> instances) {}

    private final Lineup<S, V, A> lineup;
    private final long seed;
    private final @Nullable RemotePlayer[] remotes = new RemotePlayer[2];
    private final List<List<Lane<S, V, A>>> waiting = List.of(new ArrayList<>(), new ArrayList<>());
    private final int[] leftInTask = new int[2];
    private final List<SampleLimit> paces;
    private final Deque<Integer> freeSlots =
            IntStream.range(0, RemotePlayer.SLOTS).boxed().collect(Collectors.toCollection(ArrayDeque::new));
    private long started;
    private long unfinished;
    private double wins;
    private final ScoreTally tally = new ScoreTally();

    // Each player source was made for these rules, so the cast is safe.
    @SuppressWarnings("unchecked")
    public SideBySide(RuleSet<S, V, A> rules, Setup setup, List<PlayerSource> sides, int allowances) {
        this.paces = sides.stream().map(side -> side.pace(allowances)).toList();
        Lineup<S, V, A> seated = setup.unseated(rules);
        for (int i = 0; i < sides.size(); i++) {
            int seat = i;
            PlayerSource side = sides.get(seat);
            remotes[seat] = side instanceof RemotePlayer remote ? remote : null;
            seated = seated.seat("Seat " + (seat + 1), "in seat " + (seat + 1), dice ->
                    (Player<V, A>) side.create(setup.seat(seat, dice)));
        }
        this.lineup = seated;
        this.seed = setup.seed();
    }

    public Sample play(long games) {
        startGames(games);
        for (int seat = 0; !waiting.get(0).isEmpty() || !waiting.get(1).isEmpty(); seat = 1 - seat) {
            if (!waiting.get(seat).isEmpty()) {
                ask(seat);
                startGames(games);
            }
        }
        return new Sample(wins, started, unfinished, tally.scores());
    }

    private void ask(int seat) {
        List<Lane<S, V, A>> lanes = List.copyOf(waiting.get(seat));
        waiting.get(seat).clear();
        List<RemotePlayer.Question> questions = new ArrayList<>(lanes.size());
        for (Lane<S, V, A> lane : lanes) {
            questions.add(new RemotePlayer.Question(
                    Objects.requireNonNull(lane.instances().get(seat)),
                    lane.match().view(seat),
                    lane.match().legalActions()));
        }
        RemotePlayer remote = Objects.requireNonNull(remotes[seat]);
        if (leftInTask[seat] <= 0) {
            remote.beginTask();
            leftInTask[seat] = Limits.DECISIONS_PER_TASK;
        }
        leftInTask[seat] -= questions.size();
        int[] choices = remote.ask(questions);
        for (int i = 0; i < choices.length; i++) {
            Lane<S, V, A> lane = lanes.get(i);
            lane.match().move(lane.match().legalActions().get(choices[i]));
            if (playsToItsEnd(lane)) {
                freeSlots.push(lane.slot());
            }
        }
    }

    /** Starts games until every usable slot holds a game that is waiting for a child JVM. */
    private void startGames(long games) {
        boolean quick = paces.stream().allMatch(SampleLimit::isQuick);
        while (freeSlots.size() > (quick ? 0 : RemotePlayer.SLOTS - 1)
                && started < games
                && unfinished < MOST_UNFINISHED) {
            if (Thread.currentThread().isInterrupted()) {
                throw new Interruption();
            }
            if (!quick) {
                if (started > 0 && paces.stream().anyMatch(SampleLimit::isSpent)) {
                    return;
                }
                // A slow player has a whole task's time for each game.
                Arrays.fill(leftInTask, 0);
            }
            if (!playsToItsEnd(start(freeSlots.element(), started++))) {
                freeSlots.pop();
            }
        }
    }

    private Lane<S, V, A> start(int slot, long number) {
        RemotePlayer.@Nullable Instance[] instances = new RemotePlayer.Instance[remotes.length];
        for (int seat = 0; seat < remotes.length; seat++) {
            RemotePlayer remote = remotes[seat];
            if (remote != null) {
                instances[seat] = remote.instance(
                        slot, seat, Dice.seeded(SeededDice.derive(SeededDice.derive(seed, number), seat)));
            }
        }
        return new Lane<>(slot, lineup.startInBatch(seed, number), Arrays.asList(instances));
    }

    /** Plays on. Returns true if the game ended and was counted, or false if it is waiting for a child JVM. */
    private boolean playsToItsEnd(Lane<S, V, A> lane) {
        Match<S, V, A> match = lane.match();
        while (!match.isOver()) {
            int seat = match.seatToMove();
            if (remotes[seat] != null && match.legalActions().size() > 1) {
                waiting.get(seat).add(lane);
                return false;
            }
            match.move(match.decide());
        }
        Result result = match.result();
        for (int seat = 0; seat < remotes.length && match.isFinished(); seat++) {
            RemotePlayer.Instance instance = lane.instances().get(seat);
            if (instance != null) {
                instance.finished(match.view(seat), result);
            }
        }
        wins += result.share(0);
        tally.add(result.scores());
        unfinished += match.isFinished() ? 0 : 1;
        return true;
    }
}
