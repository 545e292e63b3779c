/** The Mission Phase, its twelve missions, and rebellion. */
@NullMarked
package dev.rollcall.galaxy.internal.mission;

import org.jspecify.annotations.NullMarked;
