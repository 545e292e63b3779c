/** The command {@code list}. */
@NullMarked
package dev.rollcall.console.internal.list;

import org.jspecify.annotations.NullMarked;
