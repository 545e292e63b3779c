/** The spec command. */
@NullMarked
package dev.rollcall.features.internal.command;

import org.jspecify.annotations.NullMarked;
