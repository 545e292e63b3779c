package dev.rollcall.lab.internal.submission;

/** A file that is no part of any entry, and why. */
public record Skipped(String path, String reason) {
    @Override
    public String toString() {
        return path + ": " + reason;
    }
}
