/** The opening dialog, and the games that it offers. */
@NullMarked
package dev.rollcall.desktop.internal.start;

import org.jspecify.annotations.NullMarked;
