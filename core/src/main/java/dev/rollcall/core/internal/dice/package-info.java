/** The built-in kinds of dice. */
@NullMarked
package dev.rollcall.core.internal.dice;

import org.jspecify.annotations.NullMarked;
