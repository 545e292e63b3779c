/** From a preset, a game file and options to a game that is ready to play. */
@NullMarked
package dev.rollcall.core.internal.game;

import org.jspecify.annotations.NullMarked;
