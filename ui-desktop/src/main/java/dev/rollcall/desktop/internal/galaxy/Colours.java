package dev.rollcall.desktop.internal.galaxy;

import dev.rollcall.galaxy.internal.board.Side;
import dev.rollcall.galaxy.internal.board.Terrain;
import java.awt.Color;

/** The map's colours. Space is dark in both themes. */
final class Colours {
    static final Color STARLIGHT = new Color(0xf1f4fb);
    static final Color DIM = new Color(0xaab4cc);
    static final Color NIGHT = new Color(0x0d1226);
    static final Color LIT = new Color(0x6ff5d0);
    static final Color PICKED = new Color(0xffe066);
    static final Color WOUND = new Color(0xe5484d);

    private Colours() {}

    static Color of(Side side) {
        return new Color(side == Side.REBEL ? 0xffb347 : 0x9db7f5);
    }

    static Color of(Terrain terrain) {
        return new Color(
                switch (terrain) {
                    case URBAN -> 0x8f97ad;
                    case WILD -> 0x4fa367;
                    case EXOTIC -> 0xb566c9;
                });
    }
}
