/** Battles, searches and skirmishes, with the losses, wounds and prisoners that they bring. */
@NullMarked
package dev.rollcall.galaxy.internal.combat;

import org.jspecify.annotations.NullMarked;
