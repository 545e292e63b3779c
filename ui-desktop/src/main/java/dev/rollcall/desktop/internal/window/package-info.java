/** The window: its menus, its dialogs, and the flows that lead from one game to the next. */
@NullMarked
package dev.rollcall.desktop.internal.window;

import org.jspecify.annotations.NullMarked;
