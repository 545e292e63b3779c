package dev.rollcall.classroom.internal.submission;

import dev.rollcall.core.Dice;
import dev.rollcall.core.PluginException;
import dev.rollcall.core.shared.Abilities;
import dev.rollcall.core.shared.PlayerFormat;
import dev.rollcall.core.shared.Setup;
import dev.rollcall.core.solve.UnsolvableException;
import dev.rollcall.lab.shared.Policy;
import dev.rollcall.lab.shared.PolicyProbe;
import dev.rollcall.lab.shared.Solvable;
import dev.rollcall.sandbox.shared.Forfeit;
import dev.rollcall.sandbox.shared.Isolation;
import dev.rollcall.sandbox.shared.Limits;
import dev.rollcall.sandbox.shared.MessageReader;
import dev.rollcall.sandbox.shared.MessageWriter;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/**
 * Makes a submitted player's table in a child JVM of its own. Most players finish before Java's optimising compiler has
 * paid for itself, so the first try does without it. A player that needs longer starts again with that compiler, and with
 * its whole time limit.
 */
public final class Tabulation {
    private static final Duration FIRST_TRY = Duration.ofSeconds(2);

    private Tabulation() {}

    /**
     * The player's table.
     *
     * @throws UnsolvableException if the player's choice depends on more than its view, or it is too slow
     * @throws Forfeit if it has a fault
     */
    public static <V, A> Policy<V, A> of(CompiledEntry code, Setup setup, Isolation isolation, Solvable<V, A> game) {
        boolean isJava = !PlayerFormat.covers(code.submission().files().get(0).toString());
        Optional<Policy<V, A>> table = isJava && Abilities.solving(game.rules()).isPresent()
                ? firstTry(code, setup, isolation, game)
                : Optional.empty();
        return table.orElseGet(() -> {
            try (RemotePlayer player = RemotePlayer.start(code, setup, isolation)) {
                return of(player, game);
            }
        });
    }

    /**
     * The table of a player whose child is running. If the game has its own solver, the table is made inside the child JVM. Otherwise the
     * player is asked from this JVM, because the general solver would exceed a child's limits.
     *
     * @throws UnsolvableException if its choice depends on more than its view, or it is too slow. Neither is a fault,
     *     but this child may be unusable afterwards.
     */
    public static <V, A> Policy<V, A> of(RemotePlayer player, Solvable<V, A> game) {
        try {
            return probe(player, game);
        } catch (Forfeit fault) {
            throw fault.cause() == Forfeit.Cause.TOO_SLOW ? PolicyProbe.tooSlow(player.name()) : fault;
        }
    }

    private static <V, A> Policy<V, A> probe(RemotePlayer player, Solvable<V, A> game) {
        if (Abilities.solving(game.rules()).isEmpty()) {
            Dice seeds = Dice.seeded(player.setup().seed());
            return new PolicyProbe<>(
                            game,
                            player.name(),
                            seat -> player.create(seat.imagined(seat.number(), seeds)),
                            player.setup().catalogue(),
                            player.limits().task())
                    .tabulate();
        }
        player.beginTask();
        return player.exchange(request(player.limits().task()), reply -> table(reply, game));
    }

    static <V, A> Policy<V, A> table(MessageReader reply, Solvable<V, A> game) {
        if (!reply.flag()) {
            throw new UnsolvableException(reply.text(300).replaceAll("\\p{Cc}", "?"));
        }
        try {
            return Policy.fromBytes(game, reply.bytes());
        } catch (PluginException e) {
            throw MessageReader.garbled();
        }
    }

    /** The request for the loaded player's table. */
    static MessageWriter request(Duration budget) {
        return new MessageWriter().choice(PlayerJob.Errand.TABULATE).number(budget.toMillis());
    }

    private static <V, A> Optional<Policy<V, A>> firstTry(
            CompiledEntry code, Setup setup, Isolation isolation, Solvable<V, A> game) {
        Limits usual = isolation.limits();
        Isolation brief = isolation.with(new Limits(usual.heapMegabytes(), brief(usual.step()), brief(usual.task())));
        try (RemotePlayer player =
                RemotePlayer.start(code, setup, brief.limits(), code.suited(brief)::startUnoptimised)) {
            return Optional.of(of(player, game));
        } catch (UnsolvableException refusal) {
            if (!PolicyProbe.wasTooSlow(refusal)) {
                throw refusal;
            }
        } catch (Forfeit fault) {
            if (fault.cause() != Forfeit.Cause.TIME && fault.cause() != Forfeit.Cause.TOO_SLOW) {
                throw fault;
            }
        }
        return Optional.empty();
    }

    private static Duration brief(Duration limit) {
        return Collections.min(List.of(limit, FIRST_TRY));
    }
}
