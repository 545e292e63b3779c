/** The command {@code play}: a game at a terminal or on a pipe. */
@NullMarked
package dev.rollcall.console.internal.play;

import org.jspecify.annotations.NullMarked;
