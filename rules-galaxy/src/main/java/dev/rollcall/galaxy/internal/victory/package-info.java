/** Victory points and the ways to win. */
@NullMarked
package dev.rollcall.galaxy.internal.victory;

import org.jspecify.annotations.NullMarked;
