/** The three SPIs, {@link dev.rollcall.core.RuleSet}, {@link dev.rollcall.core.Player} and {@link dev.rollcall.core.Dice}, and what a game is written with. */
@NullMarked
package dev.rollcall.core;

import org.jspecify.annotations.NullMarked;
