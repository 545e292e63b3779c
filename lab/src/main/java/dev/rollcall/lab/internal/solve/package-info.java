/** Exact answers for any game that has a solver: the run's solutions, players as tables, and their pairings. */
@NullMarked
package dev.rollcall.lab.internal.solve;

import org.jspecify.annotations.NullMarked;
