package dev.rollcall.desktop.internal.window;

import dev.rollcall.core.RollcallException;
import dev.rollcall.core.internal.load.Source;
import dev.rollcall.core.picture.Colour;
import dev.rollcall.core.picture.Lettering;
import dev.rollcall.core.picture.Outline;
import dev.rollcall.core.picture.Picture;
import dev.rollcall.desktop.internal.look.Illustration;
import dev.rollcall.desktop.internal.play.BackgroundTask;
import dev.rollcall.desktop.internal.play.GameEnd;
import dev.rollcall.play.shared.ReviewGraph;
import java.util.concurrent.Future;
import org.jspecify.annotations.Nullable;

/** One seat's chance to win or expected score, move by move, with its mistakes marked. The game is solved while this is on show. */
final class ChanceGraph extends Illustration {

    private static final Lettering SMALL = Lettering.plain(12, Colour.MUTED);

    private final GameEnd ending;
    private @Nullable Future<?> solving;

    ChanceGraph(GameEnd ending) {
        super(620, 240, notice("Working out the chances…"));
        this.ending = ending;
    }

    private static Source notice(String words) {
        return (width, height) -> Picture.of(width, height, sketch -> {
                    sketch.fill(Outline.box(0, 0, width, height, 16), Colour.PANEL);
                    sketch.centredText(SMALL, SMALL.fit(words, width - 20), width / 2, height / 2);
                })
                .withLabel("Chance to win")
                .withDescription(words);
    }

    @Override
    public void addNotify() {
        super.addNotify();
        solving = BackgroundTask.start(ending.review()::get, done -> {
            try {
                show(done.outcome()
                        .<Source>map(review -> new ReviewGraph(review, ending.seat())::picture)
                        .orElseGet(() -> notice("There is no graph, because this game cannot be solved exactly.")));
            } catch (RollcallException e) {
                show(notice("There is no graph. " + e.getMessage()));
            }
        });
    }

    @Override
    public void removeNotify() {
        if (solving != null) {
            solving.cancel(true);
        }
        super.removeNotify();
    }
}
