/** The command {@code simulate}. */
@NullMarked
package dev.rollcall.console.internal.simulate;

import org.jspecify.annotations.NullMarked;
