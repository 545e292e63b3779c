/** The command that gives exact answers. */
@NullMarked
package dev.rollcall.console.internal.solve;

import org.jspecify.annotations.NullMarked;
