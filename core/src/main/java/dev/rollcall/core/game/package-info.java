/** Setting a game up from a preset or a game file, as the commands do. */
@NullMarked
package dev.rollcall.core.game;

import org.jspecify.annotations.NullMarked;
