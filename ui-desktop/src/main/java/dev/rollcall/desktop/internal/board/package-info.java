/** What a board is, the pieces that boards share, and the general board that serves any rule set. */
@NullMarked
package dev.rollcall.desktop.internal.board;

import org.jspecify.annotations.NullMarked;
