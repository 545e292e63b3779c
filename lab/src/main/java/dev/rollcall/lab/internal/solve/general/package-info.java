/** The solver for any small two-seat game with nothing hidden. It learns the game by trying every action with every throw. */
@NullMarked
package dev.rollcall.lab.internal.solve.general;

import org.jspecify.annotations.NullMarked;
