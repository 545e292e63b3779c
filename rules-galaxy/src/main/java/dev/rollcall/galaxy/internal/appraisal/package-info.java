/** A quick guess at who will win, for searches. */
@NullMarked
package dev.rollcall.galaxy.internal.appraisal;

import org.jspecify.annotations.NullMarked;
