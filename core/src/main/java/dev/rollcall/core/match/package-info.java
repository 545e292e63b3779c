/** The one match loop, which serves play, simulation, tournaments, specs and the desktop. */
@NullMarked
package dev.rollcall.core.match;

import org.jspecify.annotations.NullMarked;
