package dev.rollcall.galaxy.internal.picture;

import dev.rollcall.core.picture.Picture;
import dev.rollcall.galaxy.internal.art.Colours;
import dev.rollcall.galaxy.internal.board.Board;
import dev.rollcall.galaxy.internal.board.Environ;
import dev.rollcall.galaxy.internal.board.Person;
import dev.rollcall.galaxy.internal.board.Unit;
import dev.rollcall.galaxy.internal.position.Action;
import dev.rollcall.galaxy.internal.position.Procedure;
import dev.rollcall.galaxy.internal.position.View;
import dev.rollcall.galaxy.internal.scenario.Scenario;
import dev.rollcall.galaxy.internal.words.ActionText;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Links a question to the map and cards: whatever an action names is highlighted, and a click takes the action. */
record Clicks(View view, List<Action> legal, Scenario scenario) {
    /** The picture of a piece or of its card, with what a click on it does. */
    Picture onPiece(String id, Picture picture) {
        if (legal.isEmpty()) {
            return picture;
        }
        if (pickedUp().contains(id)) {
            return picture.marked().onClickTakeBack("take back the last piece that you picked up");
        }
        int concerned = view.decision().character();
        return withActions(
                picture,
                legal.stream()
                        .filter(action ->
                                pieceOf(action).stream().flatMap(this::alike).anyMatch(id::equals))
                        .toList(),
                concerned != Person.NOBODY
                        && view.board().character(concerned).id().equals(id));
    }

    /** The picture of an environ, with what a click on it does. */
    Picture onEnviron(Environ environ, Picture picture) {
        return withActions(
                picture,
                leadingTo(environ),
                !legal.isEmpty()
                        && view.decision().environ() == environ.index()
                        && pickedUp().isEmpty());
    }

    /** What a click on an environ does, in words, if it does anything. */
    Optional<String> offerAt(Environ environ) {
        return leadingTo(environ).stream().findFirst().map(new ActionText(view, scenario)::of);
    }

    private static Picture withActions(Picture picture, List<Action> actions, boolean isConcerned) {
        Picture lit = (isConcerned ? picture.marked() : picture).withGlow(Colours.LIT);
        for (Action action : actions) {
            lit = lit.onClick(action);
        }
        return lit;
    }

    private List<Action> leadingTo(Environ environ) {
        Board board = view.board();
        return legal.stream()
                .filter(action -> (action instanceof Action.Go go
                                && board.environ(go.environ()).index() == environ.index())
                        || (action instanceof Action.Place place
                                && board.environ(place.environ()).index() == environ.index()))
                .toList();
    }

    /** The rules list only the oldest of units that are alike, but any of them may be clicked. */
    private Stream<String> alike(String id) {
        List<Unit> units = view.board().units();
        return units.stream()
                .filter(unit -> unit.id().equals(id))
                .findFirst()
                .map(named -> units.stream().filter(named::isLike).map(Unit::id))
                .orElse(Stream.of(id));
    }

    private static Optional<String> pieceOf(Action action) {
        return switch (action.kind()) {
            case FLY -> Optional.of(((Action.Fly) action).ship());
            case WALK, MARCH, ADD, REACT, LEAD, WOUND, TARGET, GIVE -> Optional.of(action.subject());
            default -> Optional.empty();
        };
    }

    /** The ids of the pieces that have been picked up. */
    private List<String> pickedUp() {
        List<String> ids = new ArrayList<>();
        for (Procedure procedure : view.underWay()) {
            if (procedure instanceof Procedure.Party party) {
                party.characters()
                        .forEach(index -> ids.add(view.board().character(index).id()));
                ids.addAll(party.units());
                ids.addAll(party.ships());
            }
        }
        return ids;
    }
}
