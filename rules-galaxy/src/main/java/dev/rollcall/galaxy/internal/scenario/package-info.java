/** A scenario: the map, the cast, the set-up and the numbers, as a game file gives them. */
@NullMarked
package dev.rollcall.galaxy.internal.scenario;

import org.jspecify.annotations.NullMarked;
