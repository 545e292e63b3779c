package dev.rollcall.core.internal.play;

import dev.rollcall.core.Event;
import dev.rollcall.core.Throw;
import java.util.Optional;

/** Something that happened, in words. The text may have several lines. */
public record Line(String text, Event.Tone tone, Optional<Throw> dice) {}
