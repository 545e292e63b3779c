package dev.rollcall.desktop.internal.look;

import com.formdev.flatlaf.FlatDarkLaf;
import com.formdev.flatlaf.FlatLaf;
import com.formdev.flatlaf.FlatLightLaf;
import com.formdev.flatlaf.fonts.inter.FlatInterFont;
import org.jspecify.annotations.Nullable;

/** The two looks. Their colours stand in the FlatLaf properties files of this package. */
public enum Theme {
    LIGHT,
    DARK;

    private static @Nullable Theme worn;

    /** Dresses every window, open or to come. */
    public void apply() {
        if (worn == this) {
            return;
        }
        if (worn == null) {
            // One font everywhere means that what fits the window here fits it on every system.
            FlatInterFont.installStyle(FlatInterFont.STYLE_REGULAR);
            FlatInterFont.installStyle(FlatInterFont.STYLE_BOLD);
            FlatLaf.setPreferredFontFamily(FlatInterFont.FAMILY);
            FlatLaf.registerCustomDefaultsSource(Theme.class.getPackageName(), Theme.class.getClassLoader());
        }
        FlatLaf.setup(this == LIGHT ? new FlatLightLaf() : new FlatDarkLaf());
        FlatLaf.updateUI();
        worn = this;
    }
}
