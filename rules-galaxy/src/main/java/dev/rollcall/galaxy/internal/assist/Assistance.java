package dev.rollcall.galaxy.internal.assist;

import dev.rollcall.core.Assisting;
import dev.rollcall.galaxy.internal.position.Action;
import dev.rollcall.galaxy.internal.position.View;
import dev.rollcall.galaxy.internal.scenario.Scenario;
import java.util.List;
import java.util.Optional;

/** The Star System Game's help for a person. It suggests actions, teaches the rules and follows standing orders. */
public interface Assistance extends Assisting<View, Action> {
    Scenario scenario();

    @Override
    default Action suggestion(View view, List<Action> legal) {
        return new Suggestions(view, scenario()).among(legal);
    }

    @Override
    default String reasonFor(View view, Action suggestion) {
        return new Reasons(view).of(suggestion);
    }

    @Override
    default Optional<Action> standingOrder(View view, List<Action> legal) {
        return new Orders(view, scenario(), legal, suggestion(view, legal)).answer();
    }

    @Override
    default List<String> lessons(View view, List<Action> legal) {
        return new Lessons(view, scenario(), legal).all();
    }
}
