/** How the window looks: its themes and colours, and the controls, dialogs and drawing that every part is made of. */
@NullMarked
package dev.rollcall.desktop.internal.look;

import org.jspecify.annotations.NullMarked;
