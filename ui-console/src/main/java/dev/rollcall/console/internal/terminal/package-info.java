/** The terminal or pipe that a command talks to, and what it can draw. */
@NullMarked
package dev.rollcall.console.internal.terminal;

import org.jspecify.annotations.NullMarked;
