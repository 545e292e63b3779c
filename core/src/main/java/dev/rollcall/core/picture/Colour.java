package dev.rollcall.core.picture;

import java.util.Objects;
import java.util.Optional;
import org.apiguardian.api.API;
import org.jspecify.annotations.Nullable;

/** A colour. Those that are named for their use, such as {@link #TEXT}, change with the light or the dark theme. */
public final class Colour {
    /** Behind everything. */
    public static final Colour PAGE = new Colour("page", 0xf1efe9, 1);

    /** A panel that stands out from the page. */
    public static final Colour PANEL = new Colour("card", 0xffffff, 1);

    /** A thin line between things. */
    public static final Colour LINE = new Colour("rule", 0xdcd8ce, 1);

    /** Ordinary text on the page or on a panel. */
    public static final Colour TEXT = new Colour("text", 0x1f2430, 1);

    /** Less important text. */
    public static final Colour MUTED = new Colour("muted", 0x5f6673, 1);

    /** Whatever should catch the eye. */
    public static final Colour ACCENT = new Colour("accent", 0x2563c9, 1);

    /** Something won. */
    public static final Colour GAIN = new Colour("gain", 0x14713d, 1);

    /** Something lost. */
    public static final Colour LOSS = new Colour("loss", 0xb92b2b, 1);

    /** White in both themes. */
    public static final Colour WHITE = rgb(0xffffff);

    /** Black in both themes. */
    public static final Colour BLACK = rgb(0x000000);

    private static final int[] SEATS = {
        0x3b82e6, 0xe8743b, 0x2aa889, 0xa569d6, 0xd9558c, 0x7f9c2f, 0x2fa3c4, 0xb98a3c, 0x7480d9, 0x8a8f99
    };

    private final String role;
    private final int rgb;
    private final double opacity;

    private Colour(String role, int rgb, double opacity) {
        this.role = role;
        this.rgb = rgb & 0xffffff;
        this.opacity = Math.max(0, Math.min(1, opacity));
    }

    /** A fixed colour, written as in a web page: {@code 0xff0000} is red. */
    public static Colour rgb(int rgb) {
        return new Colour("", rgb, 1);
    }

    /** The usual colour of a seat. The first is blue and the second is orange. */
    public static Colour seat(int seat) {
        return rgb(SEATS[Math.floorMod(seat, SEATS.length)]);
    }

    /** The same colour, from 0 (invisible) to 1 (solid). */
    public Colour faded(double newOpacity) {
        return new Colour(role, rgb, newOpacity);
    }

    /** A fixed colour with this one's red, green and blue multiplied. A factor below 1 makes it darker. */
    public Colour shaded(double factor) {
        int shade = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            shade |= (int) Math.max(0, Math.min(255, (rgb >> shift & 0xff) * factor)) << shift;
        }
        return new Colour("", shade, opacity);
    }

    /** The name of its use, such as "text", if it changes with the theme. */
    @API(status = API.Status.INTERNAL)
    public Optional<String> role() {
        return role.isEmpty() ? Optional.empty() : Optional.of(role);
    }

    /** Its red, green and blue in the light theme. */
    public int rgb() {
        return rgb;
    }

    /** From 0 (invisible) to 1 (solid). */
    public double opacity() {
        return opacity;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Colour that
                && role.equals(that.role)
                && rgb == that.rgb
                && Double.compare(opacity, that.opacity) == 0;
    }

    @Override
    public int hashCode() {
        return Objects.hash(role, rgb, opacity);
    }
}
