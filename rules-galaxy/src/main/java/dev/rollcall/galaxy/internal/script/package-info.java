/** The scripted players, {@code empire} and {@code rebel}. */
@NullMarked
package dev.rollcall.galaxy.internal.script;

import org.jspecify.annotations.NullMarked;
