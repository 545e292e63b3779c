/** What reports are made of: a self-contained HTML page, colour scales, chart axes and CSV. */
@NullMarked
package dev.rollcall.lab.internal.report;

import org.jspecify.annotations.NullMarked;
