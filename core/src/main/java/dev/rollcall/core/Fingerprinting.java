package dev.rollcall.core;

/**
 * The ability of a rule set to say what identifies a position in a save. Without it, a save holds a digest of every
 * seat's view, and so stops opening when a view gains a member.
 *
 * @param <S> the whole state
 */
public interface Fingerprinting<S> {
    /** A text that tells positions apart, and that stays the same for as long as the rules' revision does. */
    String fingerprint(S state);
}
