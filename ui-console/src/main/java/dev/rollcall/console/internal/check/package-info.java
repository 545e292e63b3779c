/** The {@code check} command. */
@NullMarked
package dev.rollcall.console.internal.check;

import org.jspecify.annotations.NullMarked;
