/** The Movement Segment and the Enemy Reaction Segment. */
@NullMarked
package dev.rollcall.galaxy.internal.movement;

import org.jspecify.annotations.NullMarked;
