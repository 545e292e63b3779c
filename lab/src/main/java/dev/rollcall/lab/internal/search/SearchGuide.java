package dev.rollcall.lab.internal.search;

import dev.rollcall.core.Dice;
import dev.rollcall.core.Player;
import dev.rollcall.core.RollcallException;
import dev.rollcall.core.plugin.Seat;
import dev.rollcall.core.shared.Contestant;
import dev.rollcall.core.shared.Place;
import dev.rollcall.core.shared.PluginSpec;
import dev.rollcall.core.shared.Words;
import dev.rollcall.lab.shared.Search;
import dev.rollcall.lab.shared.Solutions;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Makes the players whose choices a search follows in its playouts, in place of random ones. */
@FunctionalInterface
public interface SearchGuide {
    Player<?, ?> playerFor(int seat, Dice dice);

    /** A guide that follows the named player. Seats that play a different side get the rule set's own players. */
    static SearchGuide named(String spec, Seat searcher) {
        Optional<String> own = searcher.computer(searcher.number());
        return of(
                searcher,
                seat -> searcher.computer(seat).equals(own)
                        ? spec
                        : searcher.computer(seat).orElse(spec));
    }

    /** The rule set's own computer players, if it names one for every seat and none of them searches. */
    static Optional<SearchGuide> usual(Seat searcher) {
        boolean named = IntStream.range(0, searcher.seats())
                .allMatch(seat -> searcher.computer(seat)
                        .filter(spec -> !searches(read(spec, searcher)))
                        .isPresent());
        return named ? Optional.of(of(searcher, seat -> searcher.computer(seat).orElseThrow())) : Optional.empty();
    }

    private static SearchGuide of(Seat searcher, IntFunction<String> specs) {
        List<Contestant> guides = IntStream.range(0, searcher.seats())
                .mapToObj(seat -> checked(
                        read(specs.apply(seat), searcher).forSideOf(searcher.imagined(seat, searcher.dice())),
                        searcher))
                .toList();
        return (seat, dice) -> guides.get(seat).create(searcher.imagined(seat, dice));
    }

    private static Contestant read(String spec, Seat searcher) {
        return Contestant.read(
                PluginSpec.parse(spec, Place.of("The guide " + Words.quote(spec))), searcher.catalogue());
    }

    private static Contestant checked(Contestant guide, Seat searcher) {
        if (guide.isHuman() || searches(guide)) {
            throw new RollcallException(
                    "The player " + guide.entry()
                            + " cannot guide a search, which asks its guide thousands of times a move. Name a quick computer player.");
        }
        if (!guide.entry().factory().plays(searcher.rules())) {
            throw new RollcallException("The guide " + guide.entry()
                    + " cannot play this game. Name one that can, or leave the guide out.");
        }
        return guide;
    }

    private static boolean searches(Contestant player) {
        return List.of(Search.PLAYER_ID, Solutions.PLAYER_ID)
                .contains(player.entry().id());
    }
}
