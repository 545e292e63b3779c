/** The game in words: the map, the questions, the actions with their odds, and the rules. */
@NullMarked
package dev.rollcall.galaxy.internal.words;

import org.jspecify.annotations.NullMarked;
