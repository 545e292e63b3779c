/** Plug-ins with settings, and the catalogue that finds them. */
@NullMarked
package dev.rollcall.core.plugin;

import org.jspecify.annotations.NullMarked;
