package dev.rollcall.console.shared;

import dev.rollcall.core.Aim;
import dev.rollcall.core.Progress;
import dev.rollcall.core.RollcallException;
import dev.rollcall.core.shared.GameRequest;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The options that change a game. */
public final class GameOptions {
    @Option(
            names = {"-p", "--player"},
            paramLabel = "SPEC",
            description =
                    "One seat, in order: a player's id with any settings (ID:VALUE or ID:KEY=VALUE,name=Bob), or a .java, .py, .csv, .jar or .zip file, or a folder.")
    private List<String> players = new ArrayList<>();

    @Option(names = "--set", paramLabel = "KEY=VALUE", description = "Overrides one rule, as in goal=50.")
    private List<String> overrides = new ArrayList<>();

    @Option(names = "--difficulty", paramLabel = "D", description = "easy, normal or hard.")
    private @Nullable String difficulty;

    @Option(
            names = "--seat",
            paramLabel = "N",
            description = "The person's seat, from 1. The difficulty then applies to the computer in the other seat.")
    private @Nullable Integer seat;

    @Option(
            names = "--dice",
            paramLabel = "SPEC",
            description = "fair (the default), loaded, typed, or a Java file or jar.")
    private @Nullable String dice;

    @Option(names = "--seed", paramLabel = "N", description = "Fixes all chance.")
    private @Nullable Long seed;

    @Option(
            names = "--aim",
            paramLabel = "AIM",
            description = "win or score: what to play for. The default is the game's own.")
    private @Nullable Aim aim;

    @Spec(Spec.Target.MIXEE)
    private @Nullable CommandSpec command;

    /** The game with these options, which the caller may still add to. */
    public GameRequest request(String game, GameRequest.Purpose purpose, Progress progress) {
        return requestWithoutPlayers(game, purpose, progress).players(players);
    }

    /** The same without {@code -p}, for a command that fills the seats itself. */
    public GameRequest requestWithoutPlayers(String game, GameRequest.Purpose purpose, Progress progress) {
        GameRequest request = new GameRequest(game, purpose)
                .warningTo(progress::note)
                .set(overrides)
                .difficulty(difficulty)
                .dice(dice)
                .seed(seed)
                .aim(aim);
        return seat().map(request::humanSeat).orElse(request);
    }

    /** The person's seat, counted from 0, if one was asked for. */
    public Optional<Integer> seat() {
        if (seat != null && (seat < 1 || !players.isEmpty())) {
            throw new RollcallException(
                    "--seat takes a seat's number, from 1. It cannot be used with -p, which gives the seats itself.");
        }
        return Optional.ofNullable(seat).map(number -> number - 1);
    }

    public List<String> players() {
        return players;
    }

    public List<String> overrides() {
        return overrides;
    }

    public @Nullable String difficulty() {
        return difficulty;
    }

    public @Nullable Aim aim() {
        return aim;
    }

    public @Nullable Long seed() {
        return seed;
    }

    public @Nullable String dice() {
        return dice;
    }

    /** The words of another command, followed by these options as they were given to this one. */
    public List<String> repeatedAfter(List<String> words, String... options) {
        List<String> all = new ArrayList<>(words);
        for (String option : options) {
            Objects.requireNonNull(command)
                    .findOption(option)
                    .originalStringValues()
                    .forEach(value -> all.addAll(List.of(option, value)));
        }
        return all;
    }

    /** Refuses the options that a saved game has already settled. */
    public void requireNoneButDice() {
        if (!players.isEmpty() || !overrides.isEmpty() || difficulty != null || seed != null) {
            throw new RollcallException(
                    "A saved game keeps its own rules, players and seed. Leave out -p, --set, --difficulty and --seed.");
        }
        if (seat != null) {
            throw new RollcallException("A saved game keeps its own seats. Leave out --seat.");
        }
        if (aim != null) {
            throw new RollcallException("A saved game keeps its own aim. Leave out --aim.");
        }
    }
}
