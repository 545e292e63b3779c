/** The Star System Game as a plug-in. */
@NullMarked
package dev.rollcall.galaxy.internal;

import org.jspecify.annotations.NullMarked;
