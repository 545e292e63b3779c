/** What a Pig player is written with, and BoxCars, the smallest game. */
@NullMarked
package dev.rollcall.pig;

import org.jspecify.annotations.NullMarked;
