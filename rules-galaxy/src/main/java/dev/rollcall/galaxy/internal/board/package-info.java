/** The map and the pieces on it, as immutable values. */
@NullMarked
package dev.rollcall.galaxy.internal.board;

import org.jspecify.annotations.NullMarked;
