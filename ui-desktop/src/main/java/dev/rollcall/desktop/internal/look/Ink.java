package dev.rollcall.desktop.internal.look;

import com.formdev.flatlaf.util.UIScale;
import java.awt.BasicStroke;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Paint;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.RoundRectangle2D;
import java.util.function.Consumer;

/** Draws smoothly, in units that grow with the screen's density. Text is placed by the middle of its height. */
public final class Ink {
    private static final double HALF_A_CAPITAL = 0.36;

    private final Graphics2D graphics;

    private Ink(Graphics2D graphics) {
        this.graphics = graphics;
    }

    /** Lends ink for painting a component. */
    public static void on(Graphics graphics, Consumer<Ink> painting) {
        Graphics2D own = (Graphics2D) graphics.create();
        own.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        own.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        own.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        own.setRenderingHint(RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
        UIScale.scaleGraphics(own);
        try {
            painting.accept(new Ink(own));
        } finally {
            own.dispose();
        }
    }

    /** A length on the screen, in the units of ink. */
    public static double units(int pixels) {
        return UIScale.unscale((float) pixels);
    }

    /** A length in the units of ink, on the screen. */
    public static int pixels(double units) {
        return Math.round(UIScale.scale((float) units));
    }

    public static Shape box(double x, double y, double width, double height, double rounding) {
        return new RoundRectangle2D.Double(x, y, width, height, rounding, rounding);
    }

    public static Shape disc(double x, double y, double radius) {
        return oval(x, y, radius, radius);
    }

    public static Shape oval(double x, double y, double across, double down) {
        return new Ellipse2D.Double(x - across, y - down, 2 * across, 2 * down);
    }

    /** A closed shape through points given as x, y, x, y and so on. */
    public static Shape polygon(double... points) {
        Path2D path = path(points);
        path.closePath();
        return path;
    }

    /** An open line through points given as x, y, x, y and so on. */
    public static Path2D path(double... points) {
        Path2D path = new Path2D.Double();
        path.moveTo(points[0], points[1]);
        for (int i = 2; i < points.length; i += 2) {
            path.lineTo(points[i], points[i + 1]);
        }
        return path;
    }

    public void fill(Shape shape, Paint paint) {
        graphics.setPaint(paint);
        graphics.fill(shape);
    }

    public void outline(Shape shape, Paint paint, double weight) {
        graphics.setPaint(paint);
        graphics.setStroke(new BasicStroke((float) weight, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        graphics.draw(shape);
    }

    public void dashed(Shape shape, Paint paint, double weight) {
        graphics.setPaint(paint);
        graphics.setStroke(new BasicStroke(
                (float) weight, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND, 1, new float[] {4, 3}, 0));
        graphics.draw(shape);
    }

    public void left(Pen pen, String text, double x, double y) {
        graphics.setFont(pen.font());
        graphics.setPaint(pen.color());
        graphics.drawString(text, (float) x, (float) (y + pen.size() * HALF_A_CAPITAL));
    }

    public void centred(Pen pen, String text, double x, double y) {
        left(pen, text, x - pen.width(text) / 2, y);
    }

    public void right(Pen pen, String text, double x, double y) {
        left(pen, text, x - pen.width(text), y);
    }

    /** Paints with the origin at a point, enlarged and turned by so many radians. */
    public void at(double x, double y, double scale, double turn, Runnable painting) {
        AffineTransform before = graphics.getTransform();
        graphics.translate(x, y);
        graphics.scale(scale, scale);
        graphics.rotate(turn);
        painting.run();
        graphics.setTransform(before);
    }

    public void inside(Shape shape, Runnable painting) {
        Shape before = graphics.getClip();
        graphics.clip(shape);
        painting.run();
        graphics.setClip(before);
    }
}
