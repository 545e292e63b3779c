/** Pig's own solver. It keeps only the chance to win at the opening of a turn, for each pair of scores. */
@NullMarked
package dev.rollcall.pig.internal.solve;

import org.jspecify.annotations.NullMarked;
