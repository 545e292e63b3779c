package dev.rollcall.classroom.internal.submission;

import dev.rollcall.core.solve.UnsolvableException;
import dev.rollcall.lab.shared.ExactGame;
import dev.rollcall.lab.shared.FixedPlayer;
import dev.rollcall.lab.shared.FixedPlayer.Question;
import dev.rollcall.lab.shared.FixedPlayer.Reply;
import dev.rollcall.lab.shared.PolicyProbe;
import dev.rollcall.sandbox.shared.Forfeit;
import dev.rollcall.sandbox.shared.MessageReader;
import dev.rollcall.sandbox.shared.MessageWriter;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Asks a submitted player for its odds in one seat. Its dice are tried every way inside its child JVM. */
public final class RemoteInterview<V, A> implements FixedPlayer.Interview<V, A> {
    private static final int LONGEST_REASON = 700;

    /** The chances of a player's replies may differ from 1 in sum by this much, through rounding. */
    private static final double ROUNDING = 1e-12;

    /** An interview stays well within the time limit for a task, so that a slow player is sampled and does not forfeit. */
    private static final int INTERVIEWS_PER_TASK = 4;

    private final RemotePlayer player;
    private final int seat;
    private final boolean remembering;

    private boolean begun;

    private RemoteInterview(RemotePlayer player, int seat, boolean remembering) {
        this.player = player;
        this.seat = seat;
        this.remembering = remembering;
    }

    /** The player as an exact valuation asks it. Its child is still usable after a refusal. */
    public static <V, A> FixedPlayer<V, A> of(RemotePlayer player) {
        return (seat, remembering) -> new RemoteInterview<>(player, seat, remembering);
    }

    /** What {@link ExactGame#examine} finds out about the player. */
    public static <V, A> Optional<ExactGame.Table<V, A>> examine(
            RemotePlayer player, ExactGame<V, A> game, List<Integer> seats) {
        try {
            return game.examine(of(player), seats, player.name(), budget(player));
        } catch (Forfeit fault) {
            throw fault.cause() == Forfeit.Cause.TOO_SLOW ? PolicyProbe.tooSlow(player.name()) : fault;
        }
    }

    private static Duration budget(RemotePlayer player) {
        return player.limits().task().dividedBy(INTERVIEWS_PER_TASK);
    }

    @Override
    public List<List<Reply>> answer(List<Question<V, A>> questions) {
        return player.exchange(request(false, List.of(questions)), reply -> answers(reply, questions, remembering));
    }

    @Override
    public void confirm(List<List<Question<V, A>>> games) {
        player.exchange(request(true, games), reply -> answers(reply, List.of(), remembering));
    }

    private MessageWriter request(boolean confirming, List<List<Question<V, A>>> lists) {
        MessageWriter request = new MessageWriter()
                .choice(PlayerJob.Errand.INTERVIEW)
                .number(seat)
                .flag(!begun);
        if (!begun) {
            begun = true;
            player.beginTask();
            request.text(player.name()).number(budget(player).toMillis()).flag(remembering);
        }
        request.flag(confirming);
        for (List<Question<V, A>> questions : lists) {
            request.number(questions.size());
            List<A> legal = List.of();
            for (Question<V, A> question : questions) {
                player.write(
                        question.view(), request.number(question.decision()).number(question.memory()));
                boolean differs = !question.legal().equals(legal);
                request.flag(differs);
                if (differs) {
                    legal = question.legal();
                    player.write(legal, request);
                }
            }
        }
        return request;
    }

    /** Reads a child's answers, which may be anything. Each must be a set of legal choices whose chances add up to 1. */
    static List<List<Reply>> answers(
            MessageReader reply, List<? extends Question<?, ?>> questions, boolean remembering) {
        if (!reply.flag()) {
            throw new UnsolvableException(reply.text(LONGEST_REASON).replaceAll("\\p{Cc}", "?"));
        }
        List<List<Reply>> answers = new ArrayList<>();
        for (Question<?, ?> question : questions) {
            int actions = question.legal().size();
            int count = reply.below(1 + (remembering ? FixedPlayer.MOST_REPLIES : actions));
            List<Reply> answer = new ArrayList<>(count);
            double whole = 0;
            for (int i = 0; i < count; i++) {
                Reply one = new Reply(
                        reply.below(actions),
                        Double.longBitsToDouble(reply.number()),
                        reply.below(remembering ? Integer.MAX_VALUE : FixedPlayer.NO_MEMORY + 1));
                if (Double.isNaN(one.chance()) || one.chance() <= 0) {
                    throw MessageReader.garbled();
                }
                whole += one.chance();
                answer.add(one);
            }
            if (Math.abs(whole - 1) > ROUNDING) {
                throw MessageReader.garbled();
            }
            answers.add(answer);
        }
        return answers;
    }
}
