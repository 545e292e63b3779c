/** The boards of Pig and BoxCars. */
@NullMarked
package dev.rollcall.desktop.internal.pig;

import org.jspecify.annotations.NullMarked;
