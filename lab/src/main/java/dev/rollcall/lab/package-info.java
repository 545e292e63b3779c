/** What a plug-in's own tests call. */
@NullMarked
package dev.rollcall.lab;

import org.jspecify.annotations.NullMarked;
