/** What all commands share: options, running one, and reporting its errors. */
@NullMarked
package dev.rollcall.console.internal.command;

import org.jspecify.annotations.NullMarked;
