/** Feature files as teachers write them, and Cucumber running them one scenario at a time. */
@NullMarked
package dev.rollcall.features.internal.plan;

import org.jspecify.annotations.NullMarked;
