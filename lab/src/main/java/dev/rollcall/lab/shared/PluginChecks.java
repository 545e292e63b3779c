package dev.rollcall.lab.shared;

import dev.rollcall.core.RollcallException;
import dev.rollcall.core.RuleSet;
import dev.rollcall.core.plugin.Catalogue;
import dev.rollcall.core.plugin.DiceFactory;
import dev.rollcall.core.plugin.Entry;
import dev.rollcall.core.plugin.PlayerFactory;
import dev.rollcall.core.plugin.Preset;
import dev.rollcall.core.plugin.RuleSetFactory;
import dev.rollcall.core.shared.ChosenDice;
import dev.rollcall.core.shared.Contestant;
import dev.rollcall.core.shared.GameRequest;
import dev.rollcall.core.shared.Place;
import dev.rollcall.core.shared.PluginSpec;
import dev.rollcall.core.shared.Rules;
import dev.rollcall.core.shared.Setup;
import dev.rollcall.core.shared.Words;
import dev.rollcall.lab.internal.check.Claims;
import dev.rollcall.lab.internal.check.DiceCheck;
import dev.rollcall.lab.internal.check.LearnerCheck;
import dev.rollcall.lab.internal.check.PlayerCheck;
import dev.rollcall.lab.internal.check.RulesCheck;
import dev.rollcall.lab.internal.check.SidesThrown;
import dev.rollcall.lab.internal.compare.RulesComparison;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Finds what there is to check, and under which rules. */
public record PluginChecks(Catalogue catalogue, CheckTerms terms) {
    /** What a check is about. */
    public enum Subject {
        GAME(Claims.OF_A_GAME),
        DICE(Claims.OF_DICE),
        PLAYER(Claims.OF_A_PLAYER);

        @SuppressWarnings("ImmutableEnumChecker") // The lists cannot be changed.
        private final List<String> clauses;

        Subject(List<String> clauses) {
            this.clauses = clauses;
        }

        /** The clauses of its contract, in the words of {@link Finding#claim}. */
        public List<String> clauses() {
            return clauses;
        }
    }

    /**
     * Whether two rule sets play alike.
     *
     * @param words if they do, how much was compared; otherwise, a game that shows the difference
     * @param crash what the rule set under test threw at the end of that game, if that is the difference
     */
    public record Comparison(boolean same, String words, Optional<Throwable> crash) {
        /**
         * Compares them on this thread, for about {@code time} at most. {@code name} is what to call the reference.
         *
         * @throws PluginException if the reference fails
         */
        public static Comparison of(
                Rules tested, Rules reference, String name, int seats, long seed, Deadline deadline, Duration time) {
            return new RulesComparison(
                            () -> another(tested.entry().factory(), tested.settings()),
                            reference.ruleSet(),
                            name,
                            seats,
                            seed,
                            deadline,
                            time)
                    .run();
        }

        private static <C extends Record> RuleSet<?, ?, ?> another(RuleSetFactory<C> factory, Record settings) {
            return factory.create(factory.settings().cast(settings));
        }
    }

    /** Every plug-in that passes the filter. {@code settings} is what follows its id or path, colon included. */
    public List<PluginCheck> among(Predicate<Entry<?>> wanted, String settings) {
        List<PluginCheck> subjects = new ArrayList<>();
        catalogue.ruleSets().all().stream()
                .filter(wanted)
                .forEach(entry -> gamesOf(entry).forEach(game -> subjects.add(game(game))));
        catalogue.players().all().stream().filter(wanted).forEach(entry -> subjects.add(player(entry, settings)));
        catalogue.dice().all().stream().filter(wanted).forEach(entry -> subjects.add(dice(entry, settings)));
        return subjects;
    }

    /** The checks for a player or dice, written as for {@code -p}, or else for a game. */
    public List<PluginCheck> named(String words) {
        String id = words.replaceFirst("(?s):.*", "");
        List<Entry<?>> found = Stream.<Entry<?>>concat(
                        catalogue.players().find(id).stream(), catalogue.dice().find(id).stream())
                .toList();
        return found.isEmpty() ? List.of(game(words)) : among(found::contains, words.substring(id.length()));
    }

    private List<String> gamesOf(Entry<RuleSetFactory<?>> entry) {
        List<String> presets = catalogue.presets().stream()
                .filter(preset -> preset.ruleSet().equals(entry))
                .map(Preset::id)
                .toList();
        return presets.isEmpty() ? List.of(entry.id()) : presets;
    }

    private GameRequest request(String game) {
        return new GameRequest(game, GameRequest.Purpose.PLAY).set(terms.overrides());
    }

    /** The check of one game: a preset, a rule set, a game file or a file of code. */
    public PluginCheck game(String game) {
        Entry<RuleSetFactory<?>> entry = request(game).ruleSet(catalogue);
        return new PluginCheck(
                "The rule set " + entry + (Words.same(game, entry.id()) ? "" : ", as " + game),
                deadline -> new RulesCheck(
                                request(game).rules(catalogue), request(game).seats(catalogue), terms.seed(), deadline)
                        .run());
    }

    /** The check of one player. {@code settings} is what follows its id or path, colon included. */
    public PluginCheck player(Entry<PlayerFactory<?>> entry, String settings) {
        return entry.factory().isHuman()
                ? person("The player " + entry)
                : player(Contestant.read(spec(entry, settings), catalogue));
    }

    /** The check of a computer player whose settings have been read. */
    public PluginCheck player(Contestant player) {
        Entry<PlayerFactory<?>> entry = player.entry();
        String game = gameFor(entry);
        return new PluginCheck("The player " + entry + ", at " + game, deadline -> {
            Rules rules = request(game).rules(catalogue);
            PlayerCheck<?, ?, ?> check = new PlayerCheck<>(
                    rules.ruleSet(), rules, request(game).seats(catalogue), player, catalogue, terms, deadline);
            List<Finding> findings = new ArrayList<>(check.run());
            if (check.isLearner()) {
                findings.add(LearnerCheck.run(inEverySeat(player, game), deadline));
            }
            return findings;
        });
    }

    private Setup inEverySeat(Contestant player, String game) {
        Setup setup = request(game).seed(terms.seed()).resolve(catalogue);
        return setup.withSeats(Collections.nCopies(setup.seats().size(), player))
                .withDice(GameRequest.dice("fair", catalogue, 0));
    }

    /** The game to test a player in. A game loaded from a file is preferred, as the user probably means that one. */
    private String gameFor(Entry<PlayerFactory<?>> player) {
        List<Entry<RuleSetFactory<?>>> ruleSets = catalogue.ruleSets().all();
        Stream<String> likely = Stream.of(
                        ruleSets.stream()
                                .filter(entry ->
                                        entry.path().isPresent() && entry.path().equals(player.path()))
                                .map(Entry::id),
                        terms.usualGame().stream(),
                        ruleSets.stream()
                                .sorted(Comparator.comparing(
                                        entry -> entry.factory().maxSeats() == 1))
                                .map(Entry::id))
                .flatMap(ids -> ids);
        return terms.game()
                .map(Stream::of)
                .orElse(likely)
                .filter(game -> player.factory()
                        .plays(new GameRequest(game, GameRequest.Purpose.PLAY)
                                .rules(catalogue)
                                .ruleSet()))
                .findFirst()
                .orElseThrow(() -> new RollcallException(
                        "The player " + player + " cannot play " + terms.game().orElse("any game that is loaded")
                                + ".\n" + player.factory().requirement().orElse("Name its game with --game.")));
    }

    /** The check of one kind of dice. {@code settings} is what follows its id or path, colon included. */
    public PluginCheck dice(Entry<DiceFactory<?>> entry, String settings) {
        if (entry.factory().isHuman()) {
            return person("The dice " + entry);
        }
        ChosenDice dice = ChosenDice.read(spec(entry, settings), catalogue, 0);
        return new PluginCheck(
                "The dice " + entry,
                deadline -> new DiceCheck(
                                dice::create,
                                terms.game().map(this::sidesIn).orElse(DiceCheck.USUAL_SIDES),
                                terms.seed(),
                                deadline)
                        .run());
    }

    private List<Integer> sidesIn(String game) {
        List<Integer> sides = SidesThrown.in(
                request(game).rules(catalogue).ruleSet(), request(game).seats(catalogue));
        if (sides.isEmpty()) {
            throw new RollcallException("The game " + game + " throws no dice. Name another, or leave out --game.");
        }
        return sides;
    }

    private static PluginSpec spec(Entry<?> entry, String settings) {
        return PluginSpec.parse(entry.id() + settings, Place.of(entry.toString()));
    }

    private static PluginCheck person(String title) {
        return new PluginCheck(
                title, deadline -> List.of(Finding.note("a person answers, so there is nothing to test", "")));
    }
}
