/** The working copy of a position that the rules change, and their narrator. */
@NullMarked
package dev.rollcall.galaxy.internal.play;

import org.jspecify.annotations.NullMarked;
