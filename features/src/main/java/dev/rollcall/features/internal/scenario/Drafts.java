package dev.rollcall.features.internal.scenario;

import dev.rollcall.core.RollcallException;
import dev.rollcall.core.plugin.Catalogue;
import dev.rollcall.core.shared.GameRequest;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;

/** The game as it was asked for after each step so far. They show which step has made the game impossible. */
final class Drafts {
    private record Draft(String step, GameRequest request) {}

    private final Catalogue catalogue;
    private final Deque<Draft> latestFirst = new ArrayDeque<>();

    Drafts(Catalogue catalogue) {
        this.catalogue = catalogue;
    }

    void add(String step, GameRequest request) {
        latestFirst.push(new Draft(step, request.copy()));
    }

    void clear() {
        latestFirst.clear();
    }

    /** The step since which making the game has always failed in this way. */
    Optional<String> stepThatCaused(RollcallException failure) {
        return latestFirst.stream()
                .takeWhile(draft -> failsWith(draft.request(), failure))
                .reduce((later, earlier) -> earlier)
                .map(Draft::step);
    }

    private boolean failsWith(GameRequest draft, RollcallException failure) {
        try {
            draft.resolve(catalogue);
            return false;
        } catch (RollcallException e) {
            return e.getMessage().equals(failure.getMessage());
        }
    }
}
