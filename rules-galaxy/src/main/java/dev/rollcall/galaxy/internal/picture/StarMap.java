package dev.rollcall.galaxy.internal.picture;

import dev.rollcall.core.picture.Colour;
import dev.rollcall.core.picture.Outline;
import dev.rollcall.core.picture.Picture;
import dev.rollcall.core.picture.Sketch;
import dev.rollcall.galaxy.internal.art.Colours;
import dev.rollcall.galaxy.internal.board.Board;
import dev.rollcall.galaxy.internal.board.Environ;
import dev.rollcall.galaxy.internal.board.Planet;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** The map: a column for each planet, with its environs under its globe. Planets that do not fit go on another row. */
final class StarMap {
    private static final int LEAST_COLUMN = 196;
    private static final int MARGIN = 8;

    /** The room around an environ, for its glow. */
    private static final int HALO = 4;

    /** A thing and the position of its top left corner. */
    private record At<T>(T thing, double x, double y) {}

    private final Board board;
    private final Clicks clicks;
    private final double width;
    private final double height;
    private final int environHeight;
    private final List<At<PlanetPlate>> planets = new ArrayList<>();
    private final List<At<EnvironPlate>> environs = new ArrayList<>();

    StarMap(Board board, Clicks clicks, double width, double room) {
        this.board = board;
        this.clicks = clicks;
        this.width = Math.max(width, LEAST_COLUMN + 2 * MARGIN);
        List<List<Planet>> rows = rows();
        this.environHeight = environHeight(rows, room);
        int least = rows.stream().mapToInt(this::leastHeight).sum();
        this.height = Math.max(room, least + Legend.HEIGHT);
        layOut(rows, (height - Legend.HEIGHT) / least);
    }

    private List<List<Planet>> rows() {
        List<Planet> all = board.planets();
        int fitting = Math.max(1, (int) (width - 2 * MARGIN) / LEAST_COLUMN);
        int rows = (all.size() + fitting - 1) / fitting;
        int columns = (all.size() + rows - 1) / rows;
        return IntStream.iterate(0, first -> first < all.size(), first -> first + columns)
                .mapToObj(first -> all.subList(first, Math.min(all.size(), first + columns)))
                .toList();
    }

    /** Environs are made a little lower than usual if the map then fits its room and need not scroll. */
    private int environHeight(List<List<Planet>> rows, double room) {
        int fitting = (int) (room - Legend.HEIGHT - rows.size() * PlanetPlate.LEAST_HEIGHT)
                / rows.stream().mapToInt(this::mostEnvirons).sum();
        return fitting < EnvironPlate.SQUEEZED_HEIGHT
                ? EnvironPlate.LEAST_HEIGHT
                : Math.min(fitting, EnvironPlate.LEAST_HEIGHT);
    }

    private int mostEnvirons(List<Planet> row) {
        return row.stream()
                .mapToInt(planet -> board.environsOf(planet).size())
                .max()
                .orElse(0);
    }

    private int leastHeight(List<Planet> row) {
        return PlanetPlate.LEAST_HEIGHT + mostEnvirons(row) * environHeight;
    }

    /** The environs are at the bottom of each column, and the globe fills the space above them. */
    private void layOut(List<List<Planet>> rows, double stretch) {
        List<Piece> pieces = Piece.allOn(board);
        double column = (width - 2 * MARGIN) / rows.get(0).size();
        double each = Math.min(EnvironPlate.MOST_HEIGHT, environHeight * stretch);
        double top = 0;
        for (List<Planet> row : rows) {
            double foot = top + leastHeight(row) * stretch;
            for (int i = 0; i < row.size(); i++) {
                List<Environ> own = board.environsOf(row.get(i));
                double x = MARGIN + column * i;
                double y = foot - each * own.size();
                planets.add(new At<>(new PlanetPlate(row.get(i), column, y - top), x, top));
                for (Environ environ : own) {
                    List<Piece> here = pieces.stream()
                            .filter(piece -> piece.environ() == environ.index())
                            .toList();
                    environs.add(new At<>(
                            new EnvironPlate(environ, here, clicks, column - 4 - 2 * HALO, each - 2 * HALO),
                            x + 2 + HALO,
                            y + HALO));
                    y += each;
                }
            }
            top = foot;
        }
    }

    record Point(double x, double y) {}

    /** Where an arrow begins or ends in an environ. The pieces stand at the left, so it is at the right. */
    Point anchor(int environ) {
        At<EnvironPlate> at = environs.get(environ);
        return new Point(at.x + at.thing.width() - 26, at.y + at.thing.height() * 0.62);
    }

    double width() {
        return width;
    }

    /** {@code onTop} draws whatever lies over the map. */
    Picture picture(Consumer<Sketch> onTop) {
        return Picture.of(width, height, sketch -> {
                    sketch.inside(Outline.box(0, 0, width, height, 18), () -> drawBackdrop(sketch));
                    planets.forEach(planet -> sketch.place(planet.thing.picture(), planet.x, planet.y));
                    environs.forEach(environ -> sketch.place(environ.thing.picture(), environ.x, environ.y));
                    sketch.place(Legend.picture(width), 0, height - Legend.HEIGHT);
                    environs.forEach(environ -> environ.thing.placePieces(sketch, environ.x, environ.y));
                    onTop.accept(sketch);
                })
                .withLabel("Map")
                .scrolling();
    }

    private void drawBackdrop(Sketch sketch) {
        Sky.draw(sketch, width, height);
        double sunX = -60;
        double sunY = 40;
        Sky.glow(sketch, sunX, sunY, 230, Colour.rgb(0xffc27a), 0.5);
        for (At<PlanetPlate> at : planets) {
            PlanetPlate plate = at.thing;
            double x = at.x + plate.centre();
            double y = at.y + plate.height() / 2;
            sketch.stroke(Outline.disc(sunX, sunY, Math.hypot(x - sunX, y - sunY)), Colours.DIM.faded(0.16), 1);
            Globe.draw(
                    sketch,
                    plate.planet().name(),
                    board.environsOf(plate.planet()).stream()
                            .map(Environ::terrain)
                            .toList(),
                    x,
                    y,
                    plate.radius());
        }
    }
}
