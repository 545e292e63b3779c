/** The rules of Pig, their settings and their words. Start with {@link dev.rollcall.pig.internal.Pig}. */
@NullMarked
package dev.rollcall.pig.internal;

import org.jspecify.annotations.NullMarked;
