/** Where a game stands: the whole position, one side's view of it, and the actions that change it. */
@NullMarked
package dev.rollcall.galaxy.internal.position;

import org.jspecify.annotations.NullMarked;
