/** A game on a thread of its own, and the values that pass between that thread and the window. */
@NullMarked
package dev.rollcall.desktop.internal.play;

import org.jspecify.annotations.NullMarked;
