/** Many games on many threads, with a result that depends on the seed alone. */
@NullMarked
package dev.rollcall.lab.internal.simulate;

import org.jspecify.annotations.NullMarked;
