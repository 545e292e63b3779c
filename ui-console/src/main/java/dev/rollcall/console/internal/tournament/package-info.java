/** The command {@code tournament}. */
@NullMarked
package dev.rollcall.console.internal.tournament;

import org.jspecify.annotations.NullMarked;
