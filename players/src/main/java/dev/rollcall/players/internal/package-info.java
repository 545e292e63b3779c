/** The built-in players. */
@NullMarked
package dev.rollcall.players.internal;

import org.jspecify.annotations.NullMarked;
