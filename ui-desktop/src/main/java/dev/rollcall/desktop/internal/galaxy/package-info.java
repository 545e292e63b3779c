/** The board of the Star System Game, drawn from one side's view and from nothing else. */
@NullMarked
package dev.rollcall.desktop.internal.galaxy;

import org.jspecify.annotations.NullMarked;
