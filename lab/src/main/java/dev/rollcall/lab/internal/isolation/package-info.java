/** Child JVMs, in which code that cannot be trusted runs. docs/isolation.md says what they stop. */
@NullMarked
package dev.rollcall.lab.internal.isolation;

import org.jspecify.annotations.NullMarked;
