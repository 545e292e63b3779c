/** Monte Carlo tree search for any rule set, from one seat's view and with that seat's own dice. */
@NullMarked
package dev.rollcall.lab.internal.search;

import org.jspecify.annotations.NullMarked;
