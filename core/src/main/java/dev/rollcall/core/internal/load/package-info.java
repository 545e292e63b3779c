/** Compiles and loads plug-ins from users' files. */
@NullMarked
package dev.rollcall.core.internal.load;

import org.jspecify.annotations.NullMarked;
