package dev.rollcall.galaxy.internal.board;

/** Something that adds to one rating of the Rebel who holds it. {@code seen} is whether the Empire knows of it. */
public record Possession(String name, Rating rating, int bonus, boolean seen) {
    public Possession shown() {
        return new Possession(name, rating, bonus, true);
    }

    /** Such as "Arc Pistol (+2 Combat)". */
    public String title() {
        return name + " (+" + bonus + " " + rating.title() + ")";
    }
}
