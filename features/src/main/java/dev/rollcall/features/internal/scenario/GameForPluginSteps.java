package dev.rollcall.features.internal.scenario;

import dev.rollcall.core.RollcallException;
import dev.rollcall.core.RuleSet;
import dev.rollcall.core.SimultaneousRuleSet;
import dev.rollcall.core.match.Match;
import dev.rollcall.core.shared.Abilities;
import dev.rollcall.core.steps.ScenarioGame;
import dev.rollcall.features.internal.judging.AskedPosition;
import jakarta.inject.Inject;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Supplier;

/** The game of a scenario, as a plug-in's own steps see it. Unlike the general steps, they understand its states. */
public final class GameForPluginSteps implements ScenarioGame {
    private final GameUnderTest table;
    private final PlayerUnderTest playerUnderTest;

    @Inject
    GameForPluginSteps(GameUnderTest table, PlayerUnderTest playerUnderTest) {
        this.table = table;
        this.playerUnderTest = playerUnderTest;
    }

    @Override
    public RuleSet<?, ?, ?> rules() {
        return table.rules();
    }

    @Override
    public int seats() {
        return table.names().all().size();
    }

    @Override
    public int seat(String name) {
        return table.seat(name);
    }

    @Override
    public OptionalInt seatOfThePlayer() {
        return playerUnderTest.seat().stream().mapToInt(seat -> seat).findFirst();
    }

    @Override
    public Match<?, ?, ?> match() {
        return table.match();
    }

    @Override
    public <S> S state(Class<S> type) {
        table.requireNotSubmitted();
        Object state = match().state();
        if (state instanceof SimultaneousRuleSet.Underway<?, ?> round && !type.isInstance(round)) {
            state = round.state();
        }
        if (!type.isInstance(state)) {
            throw new RollcallException("This step is not for " + table.setup().title()
                    + ". Choose its game with a step such as: Given the game \"...\"");
        }
        return type.cast(state);
    }

    @Override
    public void requireNotBegun() {
        table.requireNotBegun();
    }

    @Override
    public void beginFrom(Object state) {
        beginWith(Midgame.of(table.setup().ruleSet(), whole(state)));
    }

    @Override
    public void beginWith(RuleSet<?, ?, ?> staged) {
        table.beginWith(staged);
    }

    @Override
    public void askPlayerAt(Supplier<?> state) {
        table.requireNotSubmitted();
        playerUnderTest.askAt(() -> AskedPosition.at(rules(), whole(state.get())));
    }

    /** The steps of a game with moves at once give its plain state, which stands for the start of a round. */
    private Object whole(Object state) {
        return Abilities.movesAtOnce(rules()) && !(state instanceof SimultaneousRuleSet.Underway<?, ?>)
                ? new SimultaneousRuleSet.Underway<>(state, seats(), List.of(), List.of())
                : state;
    }
}
