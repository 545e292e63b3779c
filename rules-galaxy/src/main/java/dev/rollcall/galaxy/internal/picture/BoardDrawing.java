package dev.rollcall.galaxy.internal.picture;

import dev.rollcall.core.picture.Drawing;
import dev.rollcall.core.picture.Picture;
import dev.rollcall.core.picture.Region;
import dev.rollcall.core.picture.Situation;
import dev.rollcall.galaxy.internal.board.Terrain;
import dev.rollcall.galaxy.internal.position.Action;
import dev.rollcall.galaxy.internal.position.Question;
import dev.rollcall.galaxy.internal.position.View;
import dev.rollcall.galaxy.internal.scenario.Scenario;
import java.util.List;
import java.util.Optional;

/** The Star System Game in pictures: the map, with the sequence of play above it and the characters' cards under it. */
public interface BoardDrawing extends Drawing<View, Action> {
    Scenario scenario();

    /** A planet, for the opening dialog. */
    static Picture icon() {
        return Picture.of(
                100, 100, sketch -> Globe.draw(sketch, "Rollcall", List.of(Terrain.WILD, Terrain.URBAN), 50, 50, 48));
    }

    @Override
    default Picture draw(View view, Situation<Action> now) {
        StarMap map = new StarMap(view.board(), new Clicks(view, now.legal(), scenario()), now.width(), now.height());
        return map.picture(sketch -> Tray.draw(sketch, view, now, map.width()));
    }

    @Override
    default Optional<Picture> drawRegion(Region region, View view, Situation<Action> now) {
        Panels panels = new Panels(view, scenario());
        return switch (region) {
            case HEADER -> Optional.of(panels.sequenceOfPlay(now.isShowingReport(), now.width(), now.height()));
            case FOOTER ->
                Optional.of(new CardRow(view, new Clicks(view, now.legal(), scenario()), now.width()).picture());
            case SIDE -> Optional.of(panels.contest(now.width()));
            case EMBLEM -> Optional.of(panels.emperor().picture(now.height()));
            default -> Optional.empty();
        };
    }

    @Override
    default String heading(View view, Situation<Action> now) {
        if (!now.legal().isEmpty()) {
            return Headings.heading(view);
        }
        return now.isShowingReport() && !view.isOver() ? "Interphase" : Headings.waiting(view);
    }

    /** A piece that has been picked up waits for a click on its destination, even if there is only one. */
    @Override
    default boolean waitsForClick(View view) {
        return view.decision().question() == Question.STACK;
    }
}
