package dev.rollcall.core.match;

import dev.rollcall.core.Dice;

/** What dice are made from, for one game. */
public interface Cup {
    /** Fair dice that follow the game's seed. Dice that draw their chance from these keep a seed's promise. */
    Dice fair();

    /** How many faces these dice had already shown when the game was resumed; 0 in a new game. */
    long facesShown();
}
