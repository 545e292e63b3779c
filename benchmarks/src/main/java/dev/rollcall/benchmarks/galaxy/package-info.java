/** Long runs of the Star System Game that look for broken invariants and for a line that always wins. */
@NullMarked
package dev.rollcall.benchmarks.galaxy;

import org.jspecify.annotations.NullMarked;
