/** One game with people at it: narration, autosaves, undo and skip, shared by the console and the desktop. */
@NullMarked
package dev.rollcall.core.internal.play;

import org.jspecify.annotations.NullMarked;
