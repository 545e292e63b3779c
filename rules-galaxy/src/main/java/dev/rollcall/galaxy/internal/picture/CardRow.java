package dev.rollcall.galaxy.internal.picture;

import dev.rollcall.core.picture.Picture;
import dev.rollcall.galaxy.internal.board.Environ;
import dev.rollcall.galaxy.internal.board.Person;
import dev.rollcall.galaxy.internal.position.View;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;

/** The row of character cards: this side's own, then those of the enemy whom it knows of. They share the room that there is. */
record CardRow(View view, Clicks clicks, double room) {
    private static final double MARGIN = 3;

    Picture picture() {
        List<Person> cast = view.board().characters().stream()
                .filter(person -> person.status() != Person.Status.POOL)
                .filter(person -> person.status() != Person.Status.UNSEEN || person.lastSeen() != Environ.NOWHERE)
                .sorted(Comparator.comparing((Person person) -> person.status() == Person.Status.DEAD)
                        .thenComparing(person -> person.side() != view.side())
                        .thenComparing(person -> person.status() == Person.Status.UNSEEN))
                .toList();
        Predicate<Person> isPresent = person -> person.isFree() || person.isPrisoner();
        Predicate<Person> isFull =
                leastWidth(cast, isPresent) <= room ? isPresent : isPresent.and(person -> person.side() == view.side());
        double least = leastWidth(cast, isFull);
        double stretch = Math.max(1, Math.min(CharacterCard.MOST_STRETCH, room / Math.max(1, least)));
        double scale = Math.max(CharacterCard.LEAST_SCALE, Math.min(1, room / Math.max(1, least)));
        return Picture.of(Math.max(room, least * scale - MARGIN), CharacterCard.HEIGHT + 2 * MARGIN + 2, sketch -> {
                    double x = MARGIN;
                    for (Person person : cast) {
                        double place = leastWidth(List.of(person), isFull) * stretch;
                        Picture card =
                                new CharacterCard(person, view, isFull.test(person), place - 2 * MARGIN).picture();
                        sketch.place(clicks.onPiece(person.id(), card), x, MARGIN + 1, scale);
                        x += place * scale;
                    }
                })
                .withLabel("Characters")
                .scrolling();
    }

    private static double leastWidth(List<Person> cast, Predicate<Person> isFull) {
        return cast.stream()
                .mapToDouble(person ->
                        (isFull.test(person) ? CharacterCard.FULL_WIDTH : CharacterCard.NARROW_WIDTH) + 2 * MARGIN)
                .sum();
    }
}
