/** The {@code new} command and its starters. */
@NullMarked
package dev.rollcall.console.internal.starter;

import org.jspecify.annotations.NullMarked;
