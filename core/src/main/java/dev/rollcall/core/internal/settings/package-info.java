/** Reads YAML, JSON and command-line words into settings records, keeping the place of everything for messages. */
@NullMarked
package dev.rollcall.core.internal.settings;

import org.jspecify.annotations.NullMarked;
