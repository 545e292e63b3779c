/** The ability of a rule set to bring a solver of its own, for a game that the general solver finds too large. */
@NullMarked
package dev.rollcall.core.solve;

import org.jspecify.annotations.NullMarked;
