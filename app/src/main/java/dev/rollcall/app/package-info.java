/** The runnable jar: {@code main}, and the wiring of the other modules. */
@NullMarked
package dev.rollcall.app;

import org.jspecify.annotations.NullMarked;
