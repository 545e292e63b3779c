package dev.rollcall.desktop.internal.galaxy;

import dev.rollcall.desktop.internal.look.Controls;
import dev.rollcall.desktop.internal.look.Ink;
import dev.rollcall.desktop.internal.look.Motion;
import dev.rollcall.desktop.internal.look.Palette;
import dev.rollcall.desktop.internal.look.Still;
import dev.rollcall.galaxy.internal.board.Board;
import dev.rollcall.galaxy.internal.board.Environ;
import dev.rollcall.galaxy.internal.board.Planet;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Rectangle;
import java.awt.geom.Area;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.Scrollable;

/** The map: a column for each planet, with its environs under its globe. Planets that do not fit go on another row. */
final class StarMap extends JPanel implements Scrollable {
    private static final int LEAST_COLUMN = 196;
    private static final int MARGIN = 8;

    private final Board geography;
    private final List<PlanetPlate> plates;
    private final List<EnvironSpot> environs;
    private final Map<String, PieceSpot> pieces = new LinkedHashMap<>();
    private final Legend legend = new Legend();
    private final Still backdrop = new Still(this::drawBackdrop);
    private final Motion motion = new Motion(Duration.ofMillis(380), this::slide);

    /** Only the planets and the environs of this board count. They never change in a game. */
    StarMap(Board geography) {
        super(null);
        this.geography = geography;
        plates = geography.planets().stream().map(PlanetPlate::new).toList();
        environs = geography.environs().stream().map(EnvironSpot::new).toList();
        plates.forEach(this::add);
        environs.forEach(this::add);
        add(legend);
        Controls.scrollsByKeys(Controls.name(this, "Map"));
    }

    void show(Board board) {
        Map<String, PieceSpot> before = Map.copyOf(pieces);
        pieces.values().forEach(this::remove);
        pieces.clear();
        boolean anyMoved = false;
        for (Piece piece : Piece.allOn(board)) {
            Optional<PieceSpot> old = Optional.ofNullable(before.get(piece.id()))
                    .filter(spot -> spot.piece().environ() != piece.environ());
            anyMoved |= old.isPresent();
            PieceSpot spot = new PieceSpot(piece, environs.get(piece.environ()), old.map(PieceSpot::getBounds));
            pieces.put(piece.id(), spot);
            add(spot, 0);
        }
        board.planets().forEach(planet -> plates.get(planet.index()).show(planet));
        for (Environ environ : board.environs()) {
            environs.get(environ.index())
                    .hold(
                            pieces.values().stream()
                                    .filter(spot -> spot.piece().environ() == environ.index())
                                    .toList(),
                            board.ledger().coups().contains(environ.index()));
        }
        if (anyMoved) {
            motion.start();
        }
        doLayout();
        repaint();
    }

    Spot environ(int index) {
        return environs.get(index);
    }

    Optional<Spot> piece(String id) {
        return Optional.ofNullable(pieces.get(id));
    }

    Stream<Spot> spots() {
        return Stream.concat(environs.stream(), pieces.values().stream());
    }

    private void slide() {
        pieces.values().forEach(spot -> spot.slide(motion.remaining()));
    }

    private List<List<Planet>> rows() {
        List<Planet> planets = geography.planets();
        int fitting = Math.max(1, (int) (Ink.units(getParent().getWidth()) - 2 * MARGIN) / LEAST_COLUMN);
        int rows = (planets.size() + fitting - 1) / fitting;
        int columns = (planets.size() + rows - 1) / rows;
        return IntStream.iterate(0, first -> first < planets.size(), first -> first + columns)
                .mapToObj(first -> planets.subList(first, Math.min(planets.size(), first + columns)))
                .toList();
    }

    private int leastHeight(List<Planet> row) {
        int most = row.stream()
                .mapToInt(planet -> geography.environsOf(planet).size())
                .max()
                .orElse(0);
        return PlanetPlate.LEAST_HEIGHT + most * EnvironSpot.LEAST_HEIGHT;
    }

    private int leastHeight() {
        return rows().stream().mapToInt(this::leastHeight).sum();
    }

    @Override
    public Dimension getPreferredSize() {
        return new Dimension(Ink.pixels(LEAST_COLUMN), Ink.pixels(leastHeight() + Legend.HEIGHT));
    }

    @Override
    public void doLayout() {
        double width = Ink.units(getWidth());
        double height = Ink.units(getHeight()) - Legend.HEIGHT;
        double stretch = Math.max(1, height / leastHeight());
        double column = (width - 2 * MARGIN) / rows().get(0).size();
        double top = 0;
        for (List<Planet> row : rows()) {
            double foot = top + leastHeight(row) * stretch;
            for (int i = 0; i < row.size(); i++) {
                layOut(
                        row.get(i),
                        MARGIN + column * i,
                        top,
                        column,
                        foot,
                        Math.min(EnvironSpot.MOST_HEIGHT, EnvironSpot.LEAST_HEIGHT * stretch));
            }
            top = foot;
        }
        place(legend, 0, height, width, Legend.HEIGHT);
        slide();
    }

    /** The environs stand on the foot of the column, and the globe has whatever room they leave. */
    private void layOut(Planet planet, double x, double top, double width, double foot, double each) {
        List<Environ> own = geography.environsOf(planet);
        double y = foot - each * own.size();
        place(plates.get(planet.index()), x, top, width, y - top);
        for (Environ environ : own) {
            place(environs.get(environ.index()), x + 2, y, width - 4, each);
            environs.get(environ.index()).arrange();
            y += each;
        }
    }

    private static void place(JComponent part, double x, double y, double width, double height) {
        part.setBounds(Ink.pixels(x), Ink.pixels(y), Ink.pixels(width), Ink.pixels(height));
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        backdrop.paint(graphics, getWidth(), getHeight());
        Area corners = new Area(Ink.box(0, 0, Ink.units(getWidth()), Ink.units(getHeight()), 0));
        corners.subtract(new Area(Ink.box(0, 0, Ink.units(getWidth()), Ink.units(getHeight()), 18)));
        Ink.on(graphics, ink -> ink.fill(corners, Palette.PAGE.color()));
    }

    private void drawBackdrop(Ink ink) {
        Sky.draw(ink, Ink.units(getWidth()), Ink.units(getHeight()));
        double sunX = -60;
        double sunY = 40;
        Sky.glow(ink, sunX, sunY, 230, new Color(0xffc27a), 0.5);
        for (Planet planet : geography.planets()) {
            PlanetPlate plate = plates.get(planet.index());
            double x = Ink.units(plate.getX()) + plate.centre();
            double y = Ink.units(plate.getY() + plate.getHeight() / 2);
            ink.outline(Ink.disc(sunX, sunY, Math.hypot(x - sunX, y - sunY)), Palette.faded(Colours.DIM, 0.16), 1);
            Globe.draw(
                    ink,
                    planet.name(),
                    geography.environsOf(planet).stream().map(Environ::terrain).toList(),
                    x,
                    y,
                    plate.radius());
        }
    }

    /** Pieces lie on top of environs. */
    @Override
    public boolean isOptimizedDrawingEnabled() {
        return false;
    }

    @Override
    public Dimension getPreferredScrollableViewportSize() {
        return new Dimension();
    }

    @Override
    public int getScrollableUnitIncrement(Rectangle visible, int orientation, int direction) {
        return Ink.pixels(24);
    }

    @Override
    public int getScrollableBlockIncrement(Rectangle visible, int orientation, int direction) {
        return visible.height;
    }

    @Override
    public boolean getScrollableTracksViewportWidth() {
        return true;
    }

    @Override
    public boolean getScrollableTracksViewportHeight() {
        return getParent().getHeight() >= getPreferredSize().height;
    }
}
