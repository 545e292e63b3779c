/** Speed targets, each a ratio of two JMH benchmarks of the same run. */
@NullMarked
package dev.rollcall.benchmarks;

import org.jspecify.annotations.NullMarked;
