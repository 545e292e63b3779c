package dev.rollcall.lab.shared;

import dev.rollcall.core.Event;
import dev.rollcall.core.Names;
import dev.rollcall.core.PluginException;
import dev.rollcall.core.RuleSet;
import dev.rollcall.core.Throw;
import dev.rollcall.core.picture.Drawing;
import dev.rollcall.core.picture.Mark;
import dev.rollcall.core.picture.Picture;
import dev.rollcall.core.picture.Region;
import dev.rollcall.core.picture.Situation;
import dev.rollcall.core.shared.Abilities;
import dev.rollcall.core.shared.Values;
import dev.rollcall.core.shared.Words;
import dev.rollcall.lab.internal.picture.GeneralDrawing;
import dev.rollcall.lab.internal.picture.SvgRenderer;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;

/** Gets the pictures of any game, and turns them into SVG. */
public final class Pictures {
    /** The latest that a viewer has seen and heard. */
    public record Latest(
            Optional<Event> event, Optional<Throw> dice, int moveOfDice, boolean isReport, List<Picture> pictures) {
        public Latest(Optional<Event> event, Optional<Throw> dice, int moveOfDice, boolean isReport) {
            this(event, dice, moveOfDice, isReport, List.of());
        }

        public static final Latest NOTHING = new Latest(Optional.empty(), Optional.empty(), 0, false);
    }

    /** The one kind of {@link Situation}. */
    public record Moment<A>(
            Names names,
            OptionalInt seatToMove,
            List<A> legal,
            List<Integer> scores,
            Latest latest,
            double width,
            double height)
            implements Situation<A> {
        @Override
        public Optional<Event> lastEvent() {
            return latest.event();
        }

        @Override
        public Optional<Throw> lastThrow() {
            return latest.dice();
        }

        @Override
        public List<Picture> picturesOfLastMove() {
            return latest.pictures();
        }

        @Override
        public int moveOfLastThrow() {
            return latest.moveOfDice();
        }

        @Override
        public boolean isShowingReport() {
            return latest.isReport();
        }
    }

    private Pictures() {}

    /** The rule set's own drawing, or else the general one. */
    public static <V, A> Drawing<V, A> drawingOf(RuleSet<?, V, A> rules) {
        return Abilities.drawing(rules).orElseGet(() -> new GeneralDrawing<>(Abilities.presenting(rules)));
    }

    /** The picture for a region, if the game has one there. */
    public static <V, A> Optional<Picture> draw(RuleSet<?, V, A> rules, Region region, V view, Situation<A> now) {
        Drawing<V, A> drawing = drawingOf(rules);
        Optional<Picture> picture = region == Region.BOARD
                ? Optional.of(Objects.requireNonNull(drawing.draw(view, now), "draw gave null"))
                : Objects.requireNonNull(drawing.drawRegion(region, view, now), "drawRegion gave null");
        picture.ifPresent(
                drawn -> requireActions(Abilities.typesOf(rules).get(2), List.of(new Mark.Placed(drawn, 0, 0, 1, 0))));
        return picture;
    }

    /** A click with something that is not an action would never light up, and nothing would say why. */
    private static void requireActions(Class<?> actionType, List<Mark> marks) {
        for (Mark mark : marks) {
            if (mark instanceof Mark.Clipped clipped) {
                requireActions(actionType, clipped.marks());
            } else if (mark instanceof Mark.Placed placed) {
                for (Object action : placed.picture().traits().actions()) {
                    if (!actionType.isInstance(action)) {
                        throw new PluginException("The picture calls onClick with " + Words.quote(Values.name(action))
                                + ", whose type is " + action.getClass().getSimpleName()
                                + ".\nGive onClick one of the game's actions, whose type is "
                                + actionType.getSimpleName() + ".");
                    }
                }
                requireActions(actionType, placed.picture().marks());
            }
        }
    }

    /** What the seat to move sees in a state, with room for a small board. */
    public static <S, V, A> Situation<A> situationAt(RuleSet<S, V, A> rules, S state, Names names, Latest latest) {
        List<A> legal = List.copyOf(rules.legalActions(state));
        return new Moment<>(
                names,
                legal.isEmpty() ? OptionalInt.empty() : OptionalInt.of(rules.seatToMove(state)),
                legal,
                Abilities.showsScores(rules) ? rules.result(state).scores() : List.of(),
                latest,
                640,
                400);
    }

    /**
     * A picture as an element of a page. Its text stays text.
     *
     * @param idPrefix letters and digits that no other picture on the page has
     * @param legal the actions that can be clicked. A part that takes some has their places in this list as {@code data-choices}.
     */
    public static Svg.Element svg(Picture picture, String idPrefix, List<?> legal) {
        return new SvgRenderer(idPrefix, legal).render(picture);
    }
}
