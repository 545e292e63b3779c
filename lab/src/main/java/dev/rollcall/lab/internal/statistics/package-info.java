/** How sure a sampled figure is. */
@NullMarked
package dev.rollcall.lab.internal.statistics;

import org.jspecify.annotations.NullMarked;
