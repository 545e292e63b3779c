package dev.rollcall.core.shared;

import dev.rollcall.core.RollcallException;
import dev.rollcall.core.internal.game.GameDefinition;
import dev.rollcall.core.internal.game.GameFile;
import dev.rollcall.core.internal.load.SeatRange;
import dev.rollcall.core.internal.settings.Binder;
import dev.rollcall.core.plugin.Catalogue;
import dev.rollcall.core.plugin.Entry;
import dev.rollcall.core.plugin.RuleSetFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Decides who sits where: the file's seats, then the difficulty, then the players on the command line. */
final class Seating {
    private static final List<String> ANY_GAME_COMPUTERS = List.of("mcts", "random");

    private final GameRequest request;
    private final GameDefinition definition;
    private final Catalogue catalogue;
    private final int seatsAsWritten;

    /** {@code rules} are as the user has set them, because they may decide how many seats there are. */
    Seating(GameRequest request, GameDefinition definition, Node rules, Catalogue catalogue) {
        this.request = request;
        this.definition = definition;
        this.catalogue = catalogue;
        RuleSetFactory<?> factory = definition.ruleSet().factory();
        this.seatsAsWritten = definition
                .players()
                .map(List::size)
                .orElseGet(() -> SeatRange.of(
                                factory,
                                () -> Binder.bind(
                                        factory.settings(),
                                        rules,
                                        "the rules of " + definition.ruleSet().id()))
                        .usual());
    }

    private boolean replacesAll() {
        return !request.players.isEmpty() && !(request.players.size() == 1 && seatsAsWritten == 2);
    }

    int count() {
        return replacesAll() ? request.players.size() : seatsAsWritten;
    }

    Place place() {
        return replacesAll()
                ? Place.of("-p")
                : definition
                        .players()
                        .flatMap(list -> list.stream().findFirst())
                        .map(Node::place)
                        .orElse(Place.of(request.game));
    }

    List<Contestant> fill(Rules rules, Optional<GameFile.Difficulty> difficulty, List<String> notes) {
        List<Contestant> seats = new ArrayList<>();
        if (replacesAll()) {
            request.players.forEach(spec -> seats.add(given(spec, rules)));
        } else {
            seats.addAll(asWritten(rules));
            moveHuman(seats, rules);
            difficulty.ifPresent(overlay -> applyDifficulty(seats, overlay, rules));
            if (!request.players.isEmpty()) {
                boolean humanIsSecond = !seats.get(0).isHuman() && seats.get(1).isHuman();
                seats.set(
                        request.purpose == GameRequest.Purpose.PLAY && !humanIsSecond ? 1 : 0,
                        given(request.players.get(0), rules));
            }
        }
        if (request.purpose == GameRequest.Purpose.UNATTENDED) {
            standIn(seats, rules, notes);
        } else if (definition.players().isEmpty()
                && seats.stream()
                        .anyMatch(each -> each.name().equals("Computer")
                                && each.entry().id().equals("random"))) {
            // Nobody chose this opponent, so a person must not take it for one that tries to win.
            notes.add("The computer chooses at random here. If the game can be solved, -p optimal plays it perfectly.");
        }
        seats.stream()
                .filter(each -> each.entry().factory().isLearner())
                .map(
                        each -> each.entry().id()
                                + " is a learner, and here it starts with no training. Run the train command with --out policy.csv, and then seat policy.csv.")
                .distinct()
                .forEach(notes::add);
        return distinctlyNamed(
                seats.stream().map(each -> apartFromNamesakes(each, seats)).toList());
    }

    private List<Contestant> asWritten(Rules rules) {
        if (definition.players().isPresent()) {
            return definition.players().get().stream()
                    .map(node -> seated(PluginSpec.read(node, "a player"), rules))
                    .toList();
        }
        return IntStream.range(0, seatsAsWritten)
                .mapToObj(seat ->
                        seat == 0 ? byId("human", rules) : computer(seat, rules).named("Computer"))
                .toList();
    }

    private Contestant given(String spec, Rules rules) {
        Contestant given = seated(request.seat(spec, catalogue), rules);
        if (given.isHuman() && request.purpose == GameRequest.Purpose.UNATTENDED) {
            throw new RollcallException(
                    "-p " + spec + ": A person can take a seat only in play. Name a computer player.");
        }
        return given;
    }

    private void moveHuman(List<Contestant> seats, Rules rules) {
        Integer wanted = request.humanSeat;
        if (wanted != null && wanted >= seats.size()) {
            throw new RollcallException("This game has " + Words.count(seats.size(), "seat") + ", so there is no seat "
                    + (wanted + 1) + ".");
        }
        for (int seat = 0; wanted != null && seat < seats.size(); seat++) {
            Contestant displaced = seats.get(wanted);
            if (seats.get(seat).isHuman() && !displaced.isHuman()) {
                // Where the seats are different sides, each has a computer player of its own.
                boolean sidesDiffer = !rules.entry()
                        .factory()
                        .computer(seat)
                        .equals(rules.entry().factory().computer(wanted));
                seats.set(wanted, seats.get(seat));
                seats.set(seat, sidesDiffer ? computer(seat, rules).named("Computer") : displaced);
            }
        }
    }

    private void applyDifficulty(List<Contestant> seats, GameFile.Difficulty overlay, Rules rules) {
        for (int seat = 0; seat < seats.size(); seat++) {
            Contestant present = seats.get(seat);
            Optional<Contestant> other =
                    overlay.forSeat(seat).map(node -> seated(PluginSpec.read(node, "a player"), rules));
            if (!present.isHuman() && other.isPresent() && !other.get().isHuman()) {
                seats.set(seat, other.get().named(present.name()));
            }
        }
    }

    private void standIn(List<Contestant> seats, Rules rules, List<String> notes) {
        for (int seat = 0; seat < seats.size(); seat++) {
            if (seats.get(seat).isHuman()) {
                seats.set(seat, computer(seat, rules));
                notes.add(seats.get(seat).name() + " takes the human's place in seat " + (seat + 1)
                        + ". Choose another player with -p.");
            }
        }
    }

    private Contestant computer(int seat, Rules rules) {
        return byId(computerFor(seat, rules, catalogue), rules);
    }

    /** The rule set's own computer for a seat, or else a player of any game, written as for {@code -p}. */
    static String computerFor(int seat, Rules rules, Catalogue catalogue) {
        return rules.entry()
                .factory()
                .computer(seat)
                .or(() -> ANY_GAME_COMPUTERS.stream()
                        .filter(id -> catalogue
                                .players()
                                .find(id)
                                .filter(entry -> entry.factory().plays(rules.ruleSet()))
                                .isPresent())
                        .findFirst())
                .orElseThrow(() -> new RollcallException(
                        "No computer player plays " + rules.entry().id() + ". Name the players with -p."));
    }

    private Contestant byId(String spec, Rules rules) {
        return seated(PluginSpec.parse(spec, Place.of(request.game)), rules);
    }

    private Contestant seated(PluginSpec spec, Rules rules) {
        Contestant contestant = Contestant.read(spec, catalogue);
        if (!contestant.entry().factory().plays(rules.ruleSet())
                && !request.admitted.contains(contestant.entry().id())) {
            List<String> able = catalogue.players().all().stream()
                    .filter(entry -> entry.factory().plays(rules.ruleSet()))
                    .map(Entry::id)
                    .toList();
            throw spec.id()
                    .place()
                    .error("The player " + contestant.entry() + " cannot play "
                            + rules.entry().id() + ". Seat one that can: " + Words.series(able, "or") + "."
                            + contestant
                                    .entry()
                                    .factory()
                                    .requirement()
                                    .map(text -> "\n" + text)
                                    .orElse(""));
        }
        return contestant.isHuman() && Contestant.nameIn(spec).isEmpty() ? contestant.named("You") : contestant;
    }

    /** Two versions of one class are told apart by where they came from. */
    private static Contestant apartFromNamesakes(Contestant each, List<Contestant> seats) {
        boolean hasNamesake = each.name().equals(each.entry().factory().id())
                && seats.stream()
                        .anyMatch(other -> other.name().equals(each.name())
                                && !other.entry().equals(each.entry()));
        return hasNamesake ? each.named(Contestant.cut(each.entry().longId())) : each;
    }

    /** Adds the seat number to names that are used twice. Several seats called "You" become "Player 1" and so on. */
    private static List<Contestant> distinctlyNamed(List<Contestant> seats) {
        List<Contestant> named = new ArrayList<>();
        for (Contestant each : seats) {
            String name = each.name();
            int number = named.size() + 1;
            if (seats.stream().filter(other -> other.name().equals(name)).count() == 1) {
                named.add(each);
            } else {
                named.add(each.named(name.equals("You") ? "Player " + number : name + " (" + number + ")"));
            }
        }
        return List.copyOf(named);
    }
}
