/** Coaching for any game: a hint during it, and a review after it. */
@NullMarked
package dev.rollcall.lab.internal.coach;

import org.jspecify.annotations.NullMarked;
