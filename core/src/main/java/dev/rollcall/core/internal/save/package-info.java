/** Saves: a record of every action and face, which loading replays. */
@NullMarked
package dev.rollcall.core.internal.save;

import org.jspecify.annotations.NullMarked;
