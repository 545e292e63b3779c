/** What steps work on: the plug-ins of a run, and the game, dice, person and scratch folder of one scenario. */
@NullMarked
package dev.rollcall.features.internal.bench;

import org.jspecify.annotations.NullMarked;
