/** Runs scenarios for a player or a class, and writes the marks. */
@NullMarked
package dev.rollcall.features.internal.marking;

import org.jspecify.annotations.NullMarked;
