/** The steps of the test plans and of teachers' rubrics. Cucumber finds every class in this package and below it. */
@NullMarked
package dev.rollcall.features.internal.steps;

import org.jspecify.annotations.NullMarked;
