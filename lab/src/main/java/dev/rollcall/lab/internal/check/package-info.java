/** The contract of each SPI, as a program. */
@NullMarked
package dev.rollcall.lab.internal.check;

import org.jspecify.annotations.NullMarked;
