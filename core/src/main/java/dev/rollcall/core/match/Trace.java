package dev.rollcall.core.match;

import dev.rollcall.core.Event;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** What happened at the table during one move. */
public final class Trace {
    /** The seat of an onlooker, who hears only what is told to everybody. */
    public static final int NOBODY = -1;

    static final Trace NOTHING = new Trace();

    private record Told(int onlyTo, Event event) {}

    private final List<Integer> faces = new ArrayList<>(0);
    private final List<Told> told = new ArrayList<>(0);
    private boolean revealed;

    Trace() {}

    int shown(int face) {
        faces.add(face);
        return face;
    }

    void told(int onlyTo, Event event) {
        told.add(new Told(onlyTo, event));
    }

    void revealed() {
        revealed = true;
    }

    /** Every face that was thrown, seen or not, in order. */
    public List<Integer> faces() {
        return Collections.unmodifiableList(faces);
    }

    /** What this seat saw and was told, in order. */
    public List<Event> eventsFor(int seat) {
        List<Event> events = new ArrayList<>();
        for (Told each : told) {
            if (each.onlyTo() == NOBODY || each.onlyTo() == seat) {
                events.add(each.event());
            }
        }
        return events;
    }

    /** Whether no die was thrown and nothing was revealed. */
    public boolean canBeUndone() {
        return faces.isEmpty() && !revealed;
    }
}
