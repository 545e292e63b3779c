package dev.rollcall.lab.internal.tournament;

import dev.rollcall.core.Progress;

/** Counts the steps of one stage of the work, from any thread, for a progress bar. */
final class Stage {
    private final Progress progress;
    private final String task;
    private final long steps;
    private long done;

    Stage(Progress progress, String task, long steps) {
        this.progress = progress;
        this.task = task;
        this.steps = steps;
        progress.report(task, steps == 0 ? 1 : 0);
    }

    synchronized void advance() {
        progress.report(task, (double) ++done / steps);
    }
}
