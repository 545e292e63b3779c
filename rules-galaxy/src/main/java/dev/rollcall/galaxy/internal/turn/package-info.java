/** The sequence of play. */
@NullMarked
package dev.rollcall.galaxy.internal.turn;

import org.jspecify.annotations.NullMarked;
