package dev.rollcall.core;

/** Where long work reports. It may be called from any thread. */
@FunctionalInterface
public interface Progress {
    /** Reports to nobody. */
    Progress NONE = (task, fraction) -> {};

    /** Says how far a task has come, from 0 to 1. A report of 1 ends it. */
    void report(String task, double fraction);

    /** Says something that the user should know. A note that is repeated is shown once. */
    default void note(String text) {}
}
