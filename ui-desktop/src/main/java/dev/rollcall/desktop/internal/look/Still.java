package dev.rollcall.desktop.internal.look;

import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A picture that is slow to paint and seldom changes. It is painted again only for a new size or screen density. */
public final class Still {
    private final Consumer<Ink> painting;
    private @Nullable BufferedImage image;

    public Still(Consumer<Ink> painting) {
        this.painting = painting;
    }

    /** The painting must cover all of this many pixels. */
    public void paint(Graphics graphics, int width, int height) {
        double density = ((Graphics2D) graphics).getTransform().getScaleX();
        int across = Math.max(1, (int) Math.ceil(width * density));
        int down = Math.max(1, (int) Math.ceil(height * density));
        if (image == null || image.getWidth() != across || image.getHeight() != down) {
            image = new BufferedImage(across, down, BufferedImage.TYPE_INT_RGB);
            Graphics2D own = image.createGraphics();
            own.scale(density, density);
            Ink.on(own, painting);
            own.dispose();
        }
        graphics.drawImage(image, 0, 0, width, height, null);
    }
}
