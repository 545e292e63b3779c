/** Sets up and reads positions of the Star System Game, for its plans. */
@NullMarked
package dev.rollcall.features.internal.galaxy;

import org.jspecify.annotations.NullMarked;
