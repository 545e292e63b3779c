/** Hints at the prompt, and looking back on a game. */
@NullMarked
package dev.rollcall.console.internal.coach;

import org.jspecify.annotations.NullMarked;
